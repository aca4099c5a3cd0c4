import { activePlayer, differingPlayer, previews } from "../../board/options";
import { Badge, colourOf, spotlightOn } from "../../board/players";
import { choosePlayer, placePiece } from "../../board/pointing";
import { ScoreStrip } from "../../board/ScoreStrip";
import { useScene } from "../../board/scene";
import { showDataSet } from "../../document/navigation";
import { Pager } from "../../document/panels/Pager";
import { influenceSummary, pictureLacks, studyOnShow } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { InfluenceSummary, Standing } from "../../engine/bindings";
import type { State } from "../../store/state";
import { usePage, useSelect } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { formatNumber, formatOrDots } from "../../ui/words";

export function DataSets() {
  const { send } = usePage();
  const dataSet = useSelect((state) => viewOf(state).influence.dataSet);
  const count = useSelect((state) => studyOnShow(state)?.scoreTable.scores.length ?? 0);
  return <Pager noun="data set" index={dataSet} count={count} onChange={(index) => send(showDataSet, index)} />;
}

export function ShareBar() {
  const { standings = [], tied = 0 } = useSelect(influenceSummary) ?? {};
  return (
    <div class="shares" aria-hidden="true">
      {standings.map(
        ({ score }, index) =>
          score > 0 && <span key={index} style={{ flexGrow: score, background: colourOf(index + 1) }} />,
      )}
      {(tied > 0 || standings.every(({ score }) => score === 0)) && <span style={{ flexGrow: tied || 1 }} />}
    </div>
  );
}

function equalMoves({ bestNames: [, second], bestCount }: Standing): string | undefined {
  if (bestCount < 2) return undefined;
  return bestCount === 2 ? `or ${second}` : `one of ${formatNumber(bestCount)} best`;
}

/** What is said under a leader's name. */
function leadOf({ leaders, standings }: InfluenceSummary, player: number): string | undefined {
  if (!leaders.includes(player) || standings[player - 1]?.score === 0) return undefined;
  return leaders.length === 1 ? "leads" : "joint lead";
}

function PlayerRow({ player, standing, lead }: { player: number; standing: Standing; lead?: string }) {
  const { score, best, featured, bestNames, bestCount } = standing;
  const { send } = usePage();
  const differing = useSelect(differingPlayer);
  const chosen = useSelect(activePlayer);
  // Until the table has caught up with the board, its best move may be one no longer.
  const place = (state: State) => {
    const lacks = pictureLacks(state);
    return featured && !lacks.change && !lacks.edit ? placePiece(state, featured, player) : state;
  };
  const all = bestNames.join(", ") + (bestCount > bestNames.length ? ", …" : "");
  const state = differing === player ? "differs" : chosen === player ? "current" : "";
  return (
    <tr class={state} {...spotlightOn(send, { territory: player })}>
      <th scope="row">
        <button type="button" class="plain" onClick={() => send(choosePlayer, player)}>
          <Badge player={player} />{" "}
          <span class="name">
            Player {player} {lead && <small>{lead}</small>}
          </span>
        </button>
      </th>
      <td>{formatNumber(score)}</td>
      <td>
        <b>{formatOrDots(best)}</b> {best !== undefined && <small>+{formatNumber(best - score)}</small>}
      </td>
      <td
        class="wraps"
        title={featured && `${all}. Click to play ${bestNames[0]}.`}
        {...spotlightOn(send, { bestMoves: player }, { territory: player })}
      >
        {featured ? (
          <Button kind="plain" onClick={() => send(place)}>
            <span class="name">
              <span class="unseen">Place for player {player} at </span>
              <span class="link">{bestNames[0]}</span> <small>{equalMoves(standing)}</small>
            </span>
          </Button>
        ) : best === undefined ? (
          "…"
        ) : (
          "pass"
        )}
      </td>
    </tr>
  );
}

export function Standings() {
  const { send, media } = usePage();
  const influence = useSelect(influenceSummary);
  if (!influence) return null;
  const { standings, tied } = influence;
  return (
    <Section title="Influence" aside={media.isNarrow.value || <DataSets />}>
      <ShareBar />
      <table class={standings.some(({ score, best = score }) => best >= 10_000) ? "large" : undefined}>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Cells</th>
            <th scope="col">At best</th>
            <th scope="col">Best move</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <PlayerRow key={index} player={index + 1} standing={standing} lead={leadOf(influence, index + 1)} />
          ))}
          <tr {...spotlightOn(send, "unclaimed")}>
            <th scope="row">Tied</th>
            <td>{formatNumber(tied)}</td>
            <td colSpan={2} class="hint wraps">
              <small>equally near two players</small>
            </td>
          </tr>
        </tbody>
      </table>
    </Section>
  );
}

export function InfluenceScores() {
  const { isCompact } = usePage().media;
  const probe = useScene().probe.value;
  const present = useSelect(influenceSummary)?.standings.map(({ score }) => score) ?? [];
  const isPreviewing = useSelect(previews) && isCompact.value;
  const effect = isPreviewing && probe?.game === "influence" ? probe.effect : undefined;
  return <ScoreStrip present={present} answerName="best" preview={effect?.scores} />;
}

import { concealsAnswer, differingPlayer, previews } from "../../board/options";
import { Badge, spotlightOn } from "../../board/players";
import { choosePlayer, placePiece } from "../../board/pointing";
import { ScoreCards } from "../../board/ScoreCards";
import { ShareBar } from "../../board/ShareBar";
import { useScene } from "../../board/scene";
import { showDataSet } from "../../document/navigation";
import { Pager } from "../../document/panels/Pager";
import { influenceSummary, pictureLacks, studyOnShow } from "../../document/selectors";
import { viewOnShow } from "../../document/view";
import type { Standing } from "../../engine/bindings";
import type { State } from "../../store/state";
import { usePage, useSelect } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { formatNumber, formatOrDots } from "../../ui/words";

export function DataSets() {
  const { send } = usePage();
  const dataSet = useSelect((state) => viewOnShow(state).influence.dataSet);
  const count = useSelect((state) => studyOnShow(state)?.scoreTable.scores.length ?? 0);
  return <Pager noun="data set" index={dataSet} count={count} onChange={(index) => send(showDataSet, index)} />;
}

export function InfluenceShares() {
  const { standings = [], tied = 0 } = useSelect(influenceSummary) ?? {};
  return <ShareBar scores={standings.map(({ score }) => score)} rest={tied} />;
}

function PlayerRow({ player, standing }: { player: number; standing: Standing }) {
  const { score, best, featured, bestNames, bestCount } = standing;
  const { send } = usePage();
  const differing = useSelect(differingPlayer);
  // Until the table has caught up with the board, its best move may be one no longer.
  const place = (state: State) => {
    const lacks = pictureLacks(state);
    return featured && !lacks.change && !lacks.edit ? placePiece(state, featured, player) : state;
  };
  const all = bestNames.join(", ") + (bestCount > bestNames.length ? ", …" : "");
  return (
    <tr class={differing === player ? "differs" : undefined} {...spotlightOn(send, { territory: player })}>
      <th scope="row">
        <button type="button" class="plain" onClick={() => send(choosePlayer, player)}>
          <Badge player={player} /> Player {player}
        </button>
      </th>
      <td>{formatNumber(score)}</td>
      <td>
        <b>{formatOrDots(best)}</b>
      </td>
      <td
        title={featured && `${all}. Click to play ${bestNames[0]}.`}
        {...spotlightOn(send, { bestMoves: player }, { territory: player })}
      >
        {featured ? (
          <Button onClick={() => send(place)}>
            <span class="unseen">Place for player {player} at </span>
            {bestNames[0]}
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
  if (!influence || media.isNarrow.value) return null;
  const { standings, tied } = influence;
  return (
    <Section title="Influence" aside={<DataSets />}>
      <InfluenceShares />
      <table class={standings.some(({ score, best = score }) => best >= 10_000) ? "large" : undefined}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Player</span>
            </th>
            <th scope="col">Now</th>
            <th scope="col">At best</th>
            <th scope="col">Best move</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <PlayerRow key={index} player={index + 1} standing={standing} />
          ))}
          <tr class="hint" {...spotlightOn(send, "unclaimed")}>
            <th scope="row">Tied</th>
            <td>{formatNumber(tied)}</td>
            <td colSpan={2} />
          </tr>
        </tbody>
      </table>
    </Section>
  );
}

export function InfluenceScores() {
  const probe = useScene().probe.value;
  const standings = useSelect(influenceSummary)?.standings ?? [];
  const isConcealed = useSelect(concealsAnswer);
  const effect = useSelect(previews) && probe?.game === "influence" ? probe.effect : undefined;
  const cards = standings.map(({ score, best }, index) => {
    if (effect) return { score, notes: [`then ${formatOrDots(effect.scores[index])}`] };
    return { score, notes: isConcealed ? [] : [`best ${formatOrDots(best)}`] };
  });
  return <ScoreCards cards={cards} />;
}

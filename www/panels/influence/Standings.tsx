import { isNarrow } from "../../board/media";
import { choosePlayer, showDataSet } from "../../board/shortcuts";
import { player as chosen, spotlight } from "../../board/state";
import { difference } from "../../document/checking";
import { edit } from "../../document/editing";
import { influence, shown } from "../../document/studies";
import type { Standing } from "../../engine/bindings";
import { IconButton } from "../controls/Icon";
import { NumberField } from "../controls/NumberField";
import { Badge, colourOf, lighting } from "../controls/players";
import { Button, Section } from "../controls/Section";
import { capitalised, figure, playersNamed } from "../controls/words";

export function DataSets() {
  const { dataSet = 0, scores = [] } = shown.value?.study ?? {};
  const count = scores.length;
  if (count < 2) return null;
  return (
    <div class="row pager">
      <IconButton
        icon="previous"
        label="Data set before"
        onClick={() => showDataSet(dataSet - 1)}
        isSpent={dataSet === 0}
      />
      data set
      <NumberField
        label="Data set"
        value={dataSet + 1}
        min={1}
        max={count}
        onChange={(number) => showDataSet(number - 1)}
      />
      of {figure(count)}
      <IconButton
        icon="next"
        label="Data set after"
        onClick={() => showDataSet(dataSet + 1)}
        isSpent={dataSet === count - 1}
      />
    </div>
  );
}

export function ShareBar() {
  const { standings = [], tied = 0 } = influence.value ?? {};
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

function bestCells({ bestNames: [first, second], bestCount }: Standing): string {
  if (bestCount <= 1) return first ?? "pass";
  return `${first} or ${bestCount === 2 ? second : `${figure(bestCount - 1)} more`}`;
}

function PlayerRow({ player, standing }: { player: number; standing: Standing }) {
  const { score, best, featured, bestNames, bestCount } = standing;
  const place = () => {
    spotlight.value = undefined;
    if (featured) edit({ draw: { from: featured, to: featured, content: { piece: player } } });
  };
  const all = bestNames.join(", ") + (bestCount > bestNames.length ? ", …" : "");
  const state = difference.value?.player === player ? "differs" : chosen.value === player ? "current" : "";
  return (
    <tr class={state} {...lighting({ territory: player })}>
      <th scope="row">
        <button type="button" class="plain" onClick={() => choosePlayer(player)}>
          <Badge player={player} /> Player {player}
        </button>
      </th>
      <td>{figure(score)}</td>
      <td>
        <b>{figure(best)}</b> <small>+{figure(best - score)}</small>
      </td>
      <td
        class="wraps"
        title={featured && `${all}. Click to play ${bestNames[0]}.`}
        {...lighting({ bestMoves: player }, { territory: player })}
      >
        {featured ? (
          <Button kind="quiet" onClick={place}>
            <span class="unseen">Place for player {player} at </span>
            {bestCells(standing)}
          </Button>
        ) : (
          "pass"
        )}
      </td>
    </tr>
  );
}

function lead(leaders: number[], standings: Standing[]): string {
  if (standings.every(({ score }) => score === 0)) return "Nobody holds a cell";
  return `${capitalised(playersNamed(leaders))} ${leaders.length === 1 ? "leads" : "are level"}`;
}

export function Standings() {
  if (!influence.value) return null;
  const { standings, leaders, tied } = influence.value;
  return (
    <Section title="Influence" aside={isNarrow.value || <DataSets />}>
      <ShareBar />
      <table class={standings.some(({ best }) => best >= 10_000) ? "large" : undefined}>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Now</th>
            <th scope="col">Best</th>
            <th scope="col">By playing</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <PlayerRow key={index} player={index + 1} standing={standing} />
          ))}
          <tr {...lighting("unclaimed")}>
            <th scope="row">Tied</th>
            <td>{figure(tied)}</td>
            <td colSpan={2} class="hint wraps">
              {lead(leaders, standings)}
            </td>
          </tr>
        </tbody>
      </table>
    </Section>
  );
}

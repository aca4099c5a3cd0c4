import { useComputed } from "@preact/signals";
import { differingPlayer } from "../../board/options";
import { Badge, spotlightOn } from "../../board/players";
import { ScoreStrip } from "../../board/ScoreStrip";
import { edit } from "../../document/editing";
import { NumberField } from "../../document/panels/NumberField";
import { kilaniSummary, studyOnShow } from "../../document/selectors";
import { viewOf } from "../../document/view";
import { usePage, useSelect } from "../../ui/page";
import { Section } from "../../ui/Section";
import { formatNumber } from "../../ui/words";
import { useTime } from "./signals";

/** The one figure that changes at every step, so that the rest of its row need not be rendered again. */
function Count({ player }: { player: number }) {
  return formatNumber(useTime().counts.value?.[player - 1] ?? 0);
}

function PlayerRow({ player, speed }: { player: number; speed: number }) {
  const { send, state } = usePage();
  const { now, search } = useTime();
  const study = useSelect(studyOnShow);
  const differing = useSelect(differingPlayer);
  const isShutIn = useComputed(
    () => kilaniSummary(state.value)?.lastMoment !== now.value?.moment && now.value?.shutIn.includes(player),
  ).value;
  const isMoving = useComputed(
    () => viewOf(state.value).kilani.stride !== "round" && (search.value ?? now.value)?.latest?.player === player,
  ).value;
  return (
    <tr
      class={differing === player ? "differs" : isMoving ? "current" : ""}
      {...spotlightOn(send, { territory: player })}
    >
      <th scope="row">
        <div class="row">
          <Badge player={player} />
          <span class="name">
            Player {player} {isShutIn && <small>shut in</small>}
          </span>
        </div>
      </th>
      <td>
        <NumberField
          label={`Speed of player ${player}`}
          value={speed}
          min={1}
          onChange={(speed) => send(edit, { speed: { player, speed } })}
        />
      </td>
      <td>
        <Count player={player} />
      </td>
      <td>
        <b>{formatNumber(study?.scoreTable.scores[0]?.[player - 1] ?? 0)}</b>
      </td>
    </tr>
  );
}

export function Territory() {
  const { send } = usePage();
  const kilani = useSelect(kilaniSummary);
  if (!kilani) return null;
  return (
    <Section title="Territory">
      <table class="territory">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Speed</th>
            <th scope="col">Now</th>
            <th scope="col">Final</th>
          </tr>
        </thead>
        <tbody>
          {kilani.speeds.map((speed, index) => (
            <PlayerRow key={index} player={index + 1} speed={speed} />
          ))}
          <tr {...spotlightOn(send, "unclaimed")}>
            <th scope="row" colSpan={3}>
              Never reached
            </th>
            <td>{formatNumber(kilani.unreached)}</td>
          </tr>
        </tbody>
      </table>
    </Section>
  );
}

export function KilaniScores() {
  const notes = useSelect(kilaniSummary)?.speeds.map((speed) => `speed ${formatNumber(speed)}`);
  return <ScoreStrip present={useTime().counts.value ?? []} answerName="final" notes={notes} />;
}

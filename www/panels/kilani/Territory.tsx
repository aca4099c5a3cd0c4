import { useComputed } from "@preact/signals";
import { usePage, useSelect } from "../../board/page";
import { differenceOf } from "../../store/checking";
import { edit } from "../../store/editing";
import { kilaniSummary, studyOnShow } from "../../store/selectors";
import { formatNumber } from "../../words";
import { NumberField } from "../controls/NumberField";
import { Badge, lighting } from "../controls/players";
import { Section } from "../controls/Section";

/** The one figure that changes at every step, so that the rest of its row need not be rendered again. */
function Count({ player }: { player: number }) {
  return formatNumber(usePage().counts.value?.[player - 1] ?? 0);
}

function PlayerRow({ player, speed }: { player: number; speed: number }) {
  const { send, state, now, search } = usePage();
  const study = useSelect(studyOnShow)?.study;
  const differing = useSelect(differenceOf)?.player;
  const isShutIn = useComputed(
    () => kilaniSummary(state.value)?.lastMoment !== now.value?.moment && now.value?.shutIn.includes(player),
  ).value;
  const isMoving = useComputed(
    () => state.value.view.kilani.stride !== "round" && (search.value ?? now.value)?.latest?.player === player,
  ).value;
  return (
    <tr class={differing === player ? "differs" : isMoving ? "current" : ""} {...lighting(send, { territory: player })}>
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
          <tr {...lighting(send, "unclaimed")}>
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

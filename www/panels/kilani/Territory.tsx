import { difference } from "../../document/checking";
import { edit } from "../../document/editing";
import { kilani, shown } from "../../document/studies";
import { isAtEnd, now, stride } from "../../document/timeline";
import { NumberField } from "../controls/NumberField";
import { Badge, lighting } from "../controls/players";
import { Section } from "../controls/Section";
import { figure } from "../controls/words";

function PlayerRow({ player, speed }: { player: number; speed: number }) {
  const isMoving = stride.value !== "round" && now.value?.latest?.player === player;
  return (
    <tr
      class={difference.value?.player === player ? "differs" : isMoving ? "current" : ""}
      {...lighting({ territory: player })}
    >
      <th scope="row">
        <div class="row">
          <Badge player={player} />
          <span class="name">
            Player {player} {!isAtEnd.value && now.value?.shutIn.includes(player) && <small>shut in</small>}
          </span>
        </div>
      </th>
      <td>
        <NumberField
          label={`Speed of player ${player}`}
          value={speed}
          min={1}
          onChange={(speed) => edit({ speed: { player, speed } })}
        />
      </td>
      <td>{figure(now.value?.counts[player - 1] ?? 0)}</td>
      <td>
        <b>{figure(shown.value?.study.scores[0]?.[player - 1] ?? 0)}</b>
      </td>
    </tr>
  );
}

export function Territory() {
  if (!kilani.value) return null;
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
          {kilani.value.speeds.map((speed, index) => (
            <PlayerRow key={index} player={index + 1} speed={speed} />
          ))}
          <tr {...lighting("unclaimed")}>
            <th scope="row" colSpan={3}>
              Never reached
            </th>
            <td>{figure(kilani.value.unreached)}</td>
          </tr>
        </tbody>
      </table>
    </Section>
  );
}

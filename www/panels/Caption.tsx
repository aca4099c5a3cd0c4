// The lines under the board: what the cell in focus is about, or else how to read the picture.

import { computed } from "@preact/signals";
import { lifted } from "../board/cursor";
import { theme } from "../board/media";
import { hasCursor, look, player, probe, view } from "../board/state";
import { game } from "../document/store";
import { askScene } from "../document/studies";
import type { View } from "../engine/bindings";
import { figure } from "./controls/words";
import { InfluenceCell, InfluenceKey } from "./influence/captions";
import { KilaniCell, KilaniKey } from "./kilani/captions";

export const LEGEND_UNITS: Partial<Record<View, string>> = { values: "Influence", distances: "Steps", rounds: "Round" };

/** Only the theme, the view and the player bear on it, so the rest of the look is not followed. */
const legend = computed(() => {
  const wanted = { theme: theme.value, view: view.value, player: player.value };
  return askScene((scene) => scene.legend({ ...look.peek(), ...wanted }));
});

function Legend() {
  if (!legend.value) return null;
  const { colours, low, high } = legend.value;
  return (
    <div class="legend">
      <span>
        {LEGEND_UNITS[view.value]} {figure(low)}
      </span>
      <span class="ramp" style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
      <span>{figure(high)}</span>
    </div>
  );
}

function Words() {
  const cell = probe.value;
  if (!cell) return <span class="hint">{game.value === "influence" ? <InfluenceKey /> : <KilaniKey />}</span>;
  return (
    <>
      {cell.game === "influence" ? <InfluenceCell cell={cell} /> : <KilaniCell cell={cell} />}
      {lifted.value && " Carrying a piece: Enter puts it down."}
    </>
  );
}

export function Caption() {
  return (
    <div class="caption">
      <p id="caption" aria-live={hasCursor.value ? "polite" : "off"} aria-atomic="true">
        <Words />
      </p>
      <Legend />
    </div>
  );
}

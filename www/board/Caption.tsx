// The lines under the board: what the cell in focus is about, or else how to read the picture. Messages
// stand here too, since it is the one place near the board with no control in it.

import { useComputed } from "@preact/signals";
import type { View } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { Messages } from "../ui/Messages";
import { usePage, useSelect } from "../ui/page";
import { formatNumber } from "../ui/words";
import { cursorOf } from "./cursor";
import { activePlayer, viewName } from "./options";
import { useScene } from "./scene";
import { stageSpecOf } from "./stages";

export const LEGEND_UNITS: Partial<Record<View, string>> = {
  values: "Cells gained",
  distances: "Steps",
  rounds: "Round",
};

function Legend() {
  const { state, media } = usePage();
  const { askScene } = useScene();
  const view = useComputed(() => viewName(state.value));
  const player = useComputed(() => activePlayer(state.value));
  const legend = useComputed(() =>
    askScene((scene) =>
      scene.legend({ ...PLAIN_OPTIONS, theme: media.theme.value, view: view.value, player: player.value }),
    ),
  ).value;
  if (!legend) return null;
  const { colours, low, high } = legend;
  return (
    <div class="legend">
      <span>
        {LEGEND_UNITS[view.value]} {formatNumber(low)}
      </span>
      <span class="ramp" style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
      <span>{formatNumber(high)}</span>
    </div>
  );
}

function Words({ children }: { children?: string }) {
  const cell = useScene().probe.value;
  const { Key, CellWords } = useSelect(stageSpecOf);
  const lifted = useSelect((state) => cursorOf(state).lifted);
  if (!cell) return children ?? <Key />;
  return (
    <>
      <CellWords />
      {lifted && " Carrying a piece: Enter puts it down."}
    </>
  );
}

/** `children` take the place of the key. */
export function Caption({ children }: { children?: string }) {
  const hasCursor = useSelect((state) => cursorOf(state).hasCursor);
  const { probe } = useScene();
  const isOfCell = useComputed(() => Boolean(probe.value)).value;
  return (
    <div class={isOfCell ? "caption of-cell" : "caption"}>
      <p id="caption" aria-live={hasCursor ? "polite" : "off"} aria-atomic="true">
        <Words>{children}</Words>
      </p>
      <Legend />
      <Messages />
    </div>
  );
}

// The lines under the board: what the cell in focus is about, or else how to read the picture.

import { useComputed } from "@preact/signals";
import { usePage, useSelect } from "../board/page";
import type { Probe, View } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { activePlayer, stageOnShow, viewName } from "../store/selectors";
import { formatNumber } from "../words";
import { STAGE_TABLE } from "./games";
import { InfluenceCell } from "./influence/captions";
import { KilaniCell } from "./kilani/captions";

export const LEGEND_UNITS: Partial<Record<View, string>> = {
  values: "Cells gained",
  distances: "Steps",
  rounds: "Round",
};

function Legend() {
  const { state, media, askScene } = usePage();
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

function CellWords({ cell }: { cell: Probe }) {
  switch (cell.game) {
    case "influence":
      return <InfluenceCell cell={cell} />;
    case "kilani":
      return <KilaniCell cell={cell} />;
  }
}

function Words({ children }: { children?: string }) {
  const cell = usePage().probe.value;
  const { Key } = STAGE_TABLE[useSelect(stageOnShow)];
  const lifted = useSelect((state) => state.passing.lifted);
  if (!cell) return children ?? <Key />;
  return (
    <>
      <CellWords cell={cell} />
      {lifted && " Carrying a piece: Enter puts it down."}
    </>
  );
}

/** `children` take the place of the key. */
export function Caption({ children }: { children?: string }) {
  const hasCursor = useSelect((state) => state.passing.hasCursor);
  const { probe } = usePage();
  const isOfCell = useComputed(() => Boolean(probe.value)).value;
  return (
    <div class={isOfCell ? "caption of-cell" : "caption"}>
      <p id="caption" aria-live={hasCursor ? "polite" : "off"} aria-atomic="true">
        <Words>{children}</Words>
      </p>
      <Legend />
    </div>
  );
}

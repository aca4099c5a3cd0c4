// The line under the board: the time, and what the cell in focus is about or else how to read the picture. Messages
// stand here too, since it is the one place near the board with no control in it.

import { useComputed } from "@preact/signals";
import type { View } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { Messages } from "../ui/Messages";
import { usePage, useSelect, useSteady } from "../ui/page";
import { formatNumber } from "../ui/words";
import { viewportOf } from "./camera";
import { cursorOf } from "./cursor";
import { activePlayer, viewName } from "./options";
import { useScene } from "./scene";
import { stageSpecOf } from "./stages";
import { playbackOf } from "./time";

export const LEGEND_UNITS: Partial<Record<View, string>> = {
  values: "Cells gained",
  distances: "Steps",
  rounds: "Round",
};

/** The key to a view's colours, for cells that are too small for numbers. */
function Legend() {
  const { media } = usePage();
  const view = useSelect(viewName);
  const player = useSelect(activePlayer);
  const viewport = useSteady(viewportOf);
  const options = { ...PLAIN_OPTIONS, theme: media.theme.value, view, player };
  const legend = useScene().askScene((scene) => scene.legend(viewport, options));
  if (!legend) return null;
  const { colours, low, high } = legend;
  return (
    <div class="legend">
      <span>
        {LEGEND_UNITS[view]} {formatNumber(low)}
      </span>
      <span class="ramp" style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
      <span>{formatNumber(high)}</span>
    </div>
  );
}

function Story({ isBrief }: { isBrief: boolean }) {
  const [time, ...events] = useScene().story.value;
  const isRunning = useSelect((state) => playbackOf(state).isRunning);
  if (!time) return null;
  return (
    <span class="story" aria-live={isRunning ? "off" : "polite"} aria-atomic="true">
      <b class="sentence">{time}</b> {isBrief || events.map((event) => `${event} `)}
    </span>
  );
}

/** `children` take the place of the key. */
export function Caption({ children }: { children?: string }) {
  const hasCursor = useSelect((state) => cursorOf(state).hasCursor);
  const isCarrying = useSelect((state) => cursorOf(state).lifted !== undefined);
  const { Key, CellWords } = useSelect(stageSpecOf);
  const { probe } = useScene();
  const isOfCell = useComputed(() => Boolean(probe.value)).value;
  return (
    <div class="caption">
      <p id="caption" aria-live={hasCursor ? "polite" : "off"} aria-atomic="true">
        <Story isBrief={isOfCell || children !== undefined} />
        {isOfCell ? <CellWords /> : (children ?? <Key />)}
        {isCarrying && " Carrying a piece: Enter puts it down."}
      </p>
      <Legend />
      <Messages />
    </div>
  );
}

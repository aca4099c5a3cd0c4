// The line under an exercise's board. Of the cell in focus it says only what can be seen.

import { cursorOf } from "../../../board/cursor";
import { useScene } from "../../../board/scene";
import { playbackOf } from "../../../board/time";
import { Messages } from "../../../ui/Messages";
import { useSelect } from "../../../ui/page";
import { capitalised } from "../../../ui/words";
import { captionOf } from "../question";
import { Prose } from "./Prose";

/** For a screen reader, which follows the keyboard's cursor by it. */
function CellAtCursor() {
  const cell = useScene().probe.value;
  if (!useSelect((state) => cursorOf(state).hasCursor) || !cell) return null;
  const { name, content } = cell;
  const held = typeof content === "object" ? `, which holds [${content.piece}]` : content === "wall" ? ", a wall" : "";
  return <Prose text={`${capitalised(name)}${held}. Enter picks it.`} />;
}

export function Story() {
  const [time = "", event = ""] = useSelect(captionOf) ?? [];
  const isRunning = useSelect((state) => playbackOf(state).isRunning);
  return (
    <div class="caption">
      <p id="caption">
        <span class="story" aria-live={isRunning ? "off" : "polite"} aria-atomic="true">
          <b>
            <Prose text={time} />
          </b>{" "}
          <Prose text={event} />
        </span>{" "}
        <span class="hint" aria-live="polite" aria-atomic="true">
          <CellAtCursor />
        </span>
      </p>
      <Messages />
    </div>
  );
}

import { useEffect, useMemo, useRef } from "preact/hooks";
import { usePage, useSelect } from "../ui/page";
import { cursorOf } from "./cursor";
import { cursorAction, handling } from "./keys";
import { toolInHand } from "./options";
import { keepPainted, OPAQUE } from "./painting";
import { pointerHandlers } from "./pointer";
import { hideCursor, showCursor, takesSwipes } from "./pointing";

export function BoardCanvas() {
  const page = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d", OPAQUE);
    return context ? keepPainted(page, context) : undefined;
  }, [page]);
  const handlers = useMemo(() => pointerHandlers(page), [page]);
  const tool = useSelect((state) => (cursorOf(state).isDragging ? "drag" : toolInHand(state)));
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers pass arrow keys only to this role
    <canvas
      ref={canvas}
      class="snapped"
      role="application"
      aria-label="Board"
      aria-describedby="caption"
      tabIndex={0}
      data-blank
      data-tool={tool}
      data-scrolls={!useSelect(takesSwipes)}
      onKeyDown={handling(page.store, cursorAction)}
      onKeyUp={(event) => event.key === "Tab" && page.send(showCursor)}
      onBlur={() => page.send(hideCursor)}
      {...handlers}
    />
  );
}

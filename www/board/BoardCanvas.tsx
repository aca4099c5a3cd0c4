import { useEffect, useMemo, useRef } from "preact/hooks";
import { hideCursor, showCursor, takesSwipes } from "../store/pointing";
import { toolInHand } from "../store/selectors";
import { cursorAction, handling } from "./keys";
import { usePage, useSelect } from "./page";
import { keepPainted } from "./painting";
import { pointerHandlers } from "./pointer";

export function BoardCanvas() {
  const page = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    return context ? keepPainted(page, context) : undefined;
  }, [page]);
  const handlers = useMemo(() => pointerHandlers(page), [page]);
  const tool = useSelect((state) => (state.passing.isDragging ? "drag" : toolInHand(state)));
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers pass arrow keys only to this role
    <canvas
      ref={canvas}
      role="application"
      aria-label="Board"
      aria-describedby="caption"
      tabIndex={0}
      data-tool={tool}
      data-scrolls={!useSelect(takesSwipes)}
      onKeyDown={handling(page.store, cursorAction)}
      onKeyUp={(event) => event.key === "Tab" && page.send(showCursor)}
      onBlur={() => page.send(hideCursor)}
      {...handlers}
    />
  );
}

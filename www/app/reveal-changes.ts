// On a phone the sidebar is below the board, so a control that changes the picture scrolls it back into view.

import { cameraOf } from "../board/camera";
import { cursorOf } from "../board/cursor";
import { pendingEditsOf } from "../document/pending-edits";
import { requestOf } from "../document/requests";
import { sourceOnShow } from "../document/selectors";
import { boardViewOf } from "../document/view";
import { isAlike, type State } from "../store/state";
import type { Page } from "../ui/page";

/** The board looks different, or soon will, once any of these differs. */
function pictureOf(state: State) {
  const view = boardViewOf(state);
  const place = { camera: cameraOf(state), selected: cursorOf(state).selected };
  const time = "time" in view && { time: view.time };
  return { ...sourceOnShow(state), ...place, ...time, request: requestOf(state), edit: pendingEditsOf(state).at(-1) };
}

/** Typing in a text box does not scroll, as the box would leave the screen. */
export function revealChanges(column: HTMLElement, { store, media }: Page, signal: AbortSignal): void {
  const watch = ({ target }: Event) => {
    if (!(target instanceof Element) || target.closest("textarea, [contenteditable]")) return;
    const before = pictureOf(store.state());
    setTimeout(() => {
      const stage = document.querySelector("main > .stage");
      if (signal.aborted || !stage || stage.getBoundingClientRect().top >= 0) return;
      // Someone who has gone on to another field is not done here.
      if (document.activeElement !== target && document.activeElement?.matches("input, textarea")) return;
      if (isAlike(before, pictureOf(store.state()))) return;
      scrollTo({ top: 0, behavior: media.prefersReducedMotion.value ? "instant" : "smooth" });
    });
  };
  for (const type of ["click", "input", "keydown", "blur"])
    column.addEventListener(type, watch, { signal, capture: true });
  // A file picker's answer comes from outside the column.
  addEventListener("change", watch, { signal, capture: true });

  // A board that gains rows pushes the column down, and the browser anchors its scrolling to the board.
  const observer = new ResizeObserver(() => column.querySelector("input:focus")?.scrollIntoView({ block: "nearest" }));
  observer.observe(document.body);
  signal.addEventListener("abort", () => observer.disconnect());
}

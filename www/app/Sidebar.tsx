// The column of scores and text. It keeps the control in use where it is, and on a phone brings the board back into view.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cameraOf } from "../board/camera";
import { cursorOf } from "../board/cursor";
import { Lesson } from "../document/panels/Lesson";
import { pendingEditsOf } from "../document/pending-edits";
import { requestOf } from "../document/requests";
import { sourceOnShow } from "../document/selectors";
import { boardViewOf } from "../document/view";
import { isAlike, type State } from "../store/state";
import { type Page, usePage } from "../ui/page";

/** While the pointer or the keys are at a field, whatever grows or shrinks above it moves away from it instead. */
function holdFieldsStill(column: HTMLElement, signal: AbortSignal): void {
  let held: { field: Element; top: number } | undefined;
  const pad = (side: "paddingTop" | "paddingBottom", more: number) => {
    column.style[side] = `${Number.parseFloat(getComputedStyle(column)[side]) + more}px`;
  };
  const observer = new MutationObserver(() => {
    const drift = held?.field.isConnected ? held.field.getBoundingClientRect().top - held.top : 0;
    if (Math.abs(drift) < 1) return;
    const wanted = column.scrollTop + drift;
    const contentEnd =
      (column.lastElementChild as HTMLElement).offsetTop + (column.lastElementChild?.clientHeight ?? 0);
    if (wanted < 0) pad("paddingTop", -wanted);
    else if (wanted > column.scrollHeight - column.clientHeight) {
      column.style.paddingBottom = `${wanted + column.clientHeight - contentEnd}px`;
    }
    column.scrollTop = wanted;
  });
  observer.observe(column, { subtree: true, childList: true, characterData: true, attributeFilter: ["rows", "class"] });
  signal.addEventListener("abort", () => observer.disconnect());

  const hold = ({ target }: Event) => {
    const isField = target instanceof HTMLInputElement && target.type === "number";
    held = isField ? { field: target, top: target.getBoundingClientRect().top } : undefined;
  };
  const release = () => {
    held = undefined;
  };
  // Taking the padding away moves things, so it waits until the pointer is elsewhere.
  const letGo = () => {
    release();
    column.removeAttribute("style");
  };
  for (const type of ["pointerdown", "keydown", "input"])
    column.addEventListener(type, hold, { signal, capture: true });
  column.addEventListener("wheel", release, { signal, passive: true });
  column.addEventListener("focusout", () => (column.matches(":hover") ? release() : letGo()), { signal });
  column.addEventListener("pointerleave", letGo, { signal });
  signal.addEventListener("abort", letGo);
}

/** The board looks different, or soon will, once any of these differs. */
function pictureOf(state: State) {
  const view = boardViewOf(state);
  const place = { camera: cameraOf(state), selected: cursorOf(state).selected };
  const time = "time" in view && { time: view.time, visits: view.visits };
  return { ...sourceOnShow(state), ...place, ...time, request: requestOf(state), edit: pendingEditsOf(state).at(-1) };
}

/** Text that is being typed keeps the screen. */
function revealChanges(column: HTMLElement, { store, media }: Page, signal: AbortSignal): void {
  const watch = ({ target }: Event) => {
    if (!(target instanceof Element) || target.closest("textarea, [contenteditable]")) return;
    const before = pictureOf(store.state());
    setTimeout(() => {
      const stage = document.querySelector("main > .stage");
      if (signal.aborted || !stage || stage.getBoundingClientRect().top >= 0) return;
      if (isAlike(before, pictureOf(store.state()))) return;
      scrollTo({ top: 0, behavior: media.prefersReducedMotion.value ? "instant" : "smooth" });
    });
  };
  for (const type of ["click", "input", "keydown", "blur"])
    column.addEventListener(type, watch, { signal, capture: true });
  // A file picker's answer comes from outside the column.
  addEventListener("change", watch, { signal, capture: true });
}

export function Sidebar({ children }: { children: ComponentChildren }) {
  const page = usePage();
  const column = useRef<HTMLElement>(null);
  const isBelowBoard = page.media.isNarrow.value;
  useEffect(() => {
    const listening = new AbortController();
    if (column.current && isBelowBoard) revealChanges(column.current, page, listening.signal);
    else if (column.current) holdFieldsStill(column.current, listening.signal);
    return () => listening.abort();
  }, [page, isBelowBoard]);
  return (
    <aside ref={column} aria-label="Scores and text">
      <Lesson />
      {children}
    </aside>
  );
}

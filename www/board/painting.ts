// Keeps the canvas painted. It is the size of the viewport, and is painted at most once a frame and only where it changes.

import { effect } from "@preact/signals";
import { sketchedEdits } from "../document/editing";
import type { RenderOptions, Viewport } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { type Page, steady } from "../ui/page";
import { animationOf, progressOf } from "./animation";
import { resizeCanvas, viewportOf } from "./camera";
import { markedCellsOf, renderOptionsOf } from "./options";
import { sceneSignals } from "./scene";

/** The part of a frame that painting may take. A picture that needs more starts coarse. */
const PAINTING_MILLIS = 6;
/** The first budget holds the contests' largest board. With the least, a coarse picture of that board still has every fourth row. */
const BUDGET = { first: 1_100_000, least: 270_000 };

/** Without a graphics card, blending a canvas into the page takes a third of each frame. */
export const OPAQUE: CanvasRenderingContext2DSettings = { alpha: false };

/** Paints frames on one canvas. It remembers what that shows, and learns the device's pace. */
function painterOf(page: Page, context: CanvasRenderingContext2D) {
  const { canvas } = context;
  const spare = document.createElement("canvas").getContext("2d", OPAQUE);
  let budget = BUDGET.first;
  let shown: number[] = [];

  /** Tells whether the picture is still coarse. */
  function paint(viewport: Viewport, options: RenderOptions): boolean {
    const begun = performance.now();
    const width = Math.round(viewport.width * viewport.pixelRatio);
    const height = Math.round(viewport.height * viewport.pixelRatio);
    if (!spare || width === 0 || height === 0) return false;
    for (const each of [canvas, spare.canvas].filter((each) => each.width !== width || each.height !== height)) {
      Object.assign(each, { width, height });
      forget();
    }
    const frame = sceneSignals(page).askScene((scene) =>
      scene.paintFrame(context, spare, viewport, options, Uint32Array.from(shown), budget),
    );
    canvas.toggleAttribute("data-blank", !frame);
    const { fingerprints = [], cellsShaded = 0, isCoarse = false } = frame ?? {};
    shown = fingerprints;
    // With fewer cells, the time is mostly spent on other things, and says little of the pace.
    if (cellsShaded >= BUDGET.least / 3) {
      const affordable = (cellsShaded * PAINTING_MILLIS) / Math.max(1, performance.now() - begun);
      budget = Math.max(BUDGET.least, Math.round((budget + affordable) / 2));
    }
    canvas.toggleAttribute("data-animating", options.progress !== undefined || isCoarse);
    return isCoarse;
  }

  function forget(): void {
    shown = [];
  }
  return { paint, forget };
}

/** The browser moves each edge of the canvas to a pixel of the screen. */
const snapped = (edge: number) => Math.round(edge * devicePixelRatio) / devicePixelRatio;

function fontSize(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}

export function keepPainted(page: Page, context: CanvasRenderingContext2D): () => void {
  const { canvas } = context;
  const { store, state, media, send } = page;
  const { askScene } = sceneSignals(page);
  const viewport = steady(() => viewportOf(state.value, media.pixelRatio.value));
  // Only the canvas is animated and sketched on, so an export is always of the finished picture.
  const options = steady(() => {
    const present = state.value;
    const still = store.guarded(() => renderOptionsOf(present, media.theme.value)) ?? PLAIN_OPTIONS;
    const motion = { progress: progressOf(present), placed: animationOf(present)?.placed };
    return { ...still, showSketch: true, ...(media.prefersReducedMotion.value ? {} : motion) };
  });
  const marked = page.select(markedCellsOf);
  const sketch = steady(() => sketchedEdits(state.value));
  const { paint, forget } = painterOf(page, context);
  const paintFrame = () => paint(viewport.value, options.value) && repaint();
  const repaint = (): void => page.frames.request(paintFrame);
  const observer = new ResizeObserver(() => {
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const width = snapped(right) - snapped(left);
    const height = snapped(bottom) - snapped(top);
    const magnification = Math.max(1, fontSize(canvas) / fontSize(document.body));
    send(resizeCanvas, { width: width / magnification, height: height / magnification, magnification });
  });
  observer.observe(canvas);
  const listening = new AbortController();
  const repaintAll = () => {
    forget();
    repaint();
  };
  // A graphics card that is reset leaves the canvas blank, and the first picture does not wait for the font.
  canvas.addEventListener("contextrestored", repaintAll, { signal: listening.signal });
  document.fonts.addEventListener("loadingdone", repaintAll, { signal: listening.signal });
  const stops = [
    viewport.subscribe(repaint),
    options.subscribe(repaint),
    effect(() => {
      askScene((scene) => scene.mark(Uint32Array.from(marked.value ?? [])));
      repaint();
    }),
    effect(() => {
      askScene((scene) => scene.sketch([...sketch.value]));
      repaint();
    }),
    () => observer.disconnect(),
    () => listening.abort(),
    () => page.frames.cancel(paintFrame),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

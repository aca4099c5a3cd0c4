// Keeps the canvas painted. It is the size of the viewport, and is painted at most once a frame and only after a change.

import { effect } from "@preact/signals";
import type { RenderOptions, Viewport } from "../engine/bindings";
import { progressOf } from "../store/animation";
import { resizeCanvas, viewportOf } from "../store/camera";
import { markedCellsOf } from "../store/checking";
import { sketchOf } from "../store/editing";
import { blanked, groundPainter } from "./ground";
import { renderOptionsOf } from "./options";
import { type Page, steady } from "./page";

/** The part of a frame that painting may take. A picture that needs more starts as a draft. */
const PAINTING_MILLIS = 6;
/** The first budget holds the contests' largest board. The least keeps its draft to every fourth row. */
const BUDGET = { first: 1_100_000, least: 270_000 };

/** Gives a function that paints one frame, and tells whether it left a draft. It learns the device's pace. */
function painterOf(page: Page, context: CanvasRenderingContext2D) {
  const { canvas } = context;
  const paintGround = groundPainter(context);
  let budget = BUDGET.first;
  return (viewport: Viewport, options: RenderOptions): boolean => {
    const { width, height, pixelRatio } = viewport;
    const begun = performance.now();
    blanked(context, { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) });
    if (canvas.width === 0 || canvas.height === 0) return false;
    const painted = page.askScene((scene) => {
      const ground = paintGround(scene, viewport, options, budget);
      scene.paintOverlay(context, viewport, options);
      return ground;
    });
    const { cellsShaded = 0, isCoarse = false } = painted ?? {};
    // The time of fewer cells is mostly that of the rest of the picture.
    if (cellsShaded >= BUDGET.least / 3) {
      const affordable = (cellsShaded * PAINTING_MILLIS) / Math.max(1, performance.now() - begun);
      budget = Math.max(BUDGET.least, Math.round((budget + affordable) / 2));
    }
    canvas.toggleAttribute("data-animating", options.progress !== undefined || isCoarse);
    return isCoarse;
  };
}

function fontSize(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}

export function keepPainted(page: Page, context: CanvasRenderingContext2D): () => void {
  const { canvas } = context;
  const { state, media, moment, askScene, send } = page;
  const viewport = steady(() => viewportOf(state.value, media.pixelRatio.value));
  // Only the canvas is animated and sketched on, so an export is always of the finished picture.
  const options = steady(() => ({
    ...renderOptionsOf(state.value, media.theme.value, moment.value),
    showSketch: true,
    ...(media.prefersStillness.value
      ? {}
      : { progress: progressOf(state.value), placed: state.value.passing.animation?.placed }),
  }));
  const marked = page.select(markedCellsOf);
  const sketch = steady(() => sketchOf(state.value));
  const paint = painterOf(page, context);
  const paintFrame = () => paint(viewport.value, options.value) && repaint();
  const repaint = (): void => page.frames.request(paintFrame);
  const observer = new ResizeObserver(() => {
    const { width, height } = canvas.getBoundingClientRect();
    const magnification = Math.max(1, fontSize(canvas) / fontSize(document.body));
    send(resizeCanvas, { width: width / magnification, height: height / magnification, magnification });
  });
  observer.observe(canvas);
  canvas.addEventListener("contextrestored", repaint);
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
    () => canvas.removeEventListener("contextrestored", repaint),
    () => page.frames.cancel(paintFrame),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

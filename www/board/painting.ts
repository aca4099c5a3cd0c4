// Keeps the canvas painted. It is the size of the viewport, and is painted at most once a frame and only after a change.

import { effect } from "@preact/signals";
import { sketchedEdits } from "../document/editing";
import type { RenderOptions, Viewport } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { type Page, steady } from "../ui/page";
import { animationOf, progressOf } from "./animation";
import { resizeCanvas, viewportOf } from "./camera";
import { blanked, groundPainter } from "./ground";
import { markedCellsOf, renderOptionsOf } from "./options";
import { sceneSignals } from "./scene";

/** The part of a frame that painting may take. A picture that needs more starts coarse. */
const PAINTING_MILLIS = 6;
/** The first budget holds the contests' largest board. With the least, a coarse picture of that board still has every fourth row. */
const BUDGET = { first: 1_100_000, least: 270_000 };

/** Gives a function that paints one frame, and tells whether the picture is still coarse. It learns the device's pace. */
function painterOf(page: Page, context: CanvasRenderingContext2D) {
  const { canvas } = context;
  const paintGround = groundPainter(context);
  let budget = BUDGET.first;
  return (viewport: Viewport, options: RenderOptions): boolean => {
    const { width, height, pixelRatio } = viewport;
    const begun = performance.now();
    blanked(context, { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) });
    if (canvas.width === 0 || canvas.height === 0) return false;
    const painted = sceneSignals(page).askScene((scene) => {
      const ground = paintGround(scene, viewport, options, budget);
      scene.paintOverlay(context, viewport, options);
      return ground;
    });
    const { cellsShaded = 0, isCoarse = false } = painted ?? {};
    // With fewer cells, the time is mostly spent on other things, and says little of the pace.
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

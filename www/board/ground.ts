// The picture's ground on a layer of its own, so that pointing at the board paints only what lies over it.

import type { Painted, RenderOptions, Scene, Viewport } from "../engine/bindings";

const NOTHING_SHADED: Painted = { cellsShaded: 0, isCoarse: false };

/** Gives a function that paints a scene's ground on the blank canvas of `context`. */
export function groundPainter(context: CanvasRenderingContext2D) {
  const layer = document.createElement("canvas");
  let latest: { scene: Scene; revision: number; isRepeat: boolean; isOnLayer: boolean } | undefined;
  // A graphics card that is reset leaves the layer blank.
  layer.addEventListener("contextrestored", () => {
    latest = undefined;
  });

  return (scene: Scene, viewport: Viewport, options: RenderOptions, budget: number): Painted => {
    const revision = scene.groundRevision(viewport, options);
    const isRepeat = latest?.scene === scene && latest.revision === revision;
    // The layer costs a copy, which pays off only if the ground is painted again. That is likely after a repeat, and
    // never so while zooming or scrubbing.
    const layerContext = (isRepeat || latest?.isRepeat) && layer.getContext("2d");
    const painted =
      isRepeat && latest?.isOnLayer
        ? NOTHING_SHADED
        : scene.paintGround(layerContext ? blanked(layerContext, context.canvas) : context, viewport, options, budget);
    if (layerContext) context.drawImage(layer, 0, 0);
    latest = { scene, revision, isRepeat, isOnLayer: Boolean(layerContext) && !painted.isCoarse };
    return painted;
  };
}

/** Leaves the context's canvas blank, of this size in pixels, and with no transform. */
export function blanked(context: CanvasRenderingContext2D, { width, height }: { width: number; height: number }) {
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  return context;
}

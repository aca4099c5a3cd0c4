// Moving the camera. The sums are Rust's; this passes on what the user did.

import { adjust } from "../document/store";
import { askScene } from "../document/studies";
import type { Camera, Cell, Point, Scene } from "../engine/bindings";
import { prefersStillness } from "./media";
import { camera, lens, selected, viewport } from "./state";

const GLIDE_MILLIS = 140;

function aim(choose: (scene: Scene) => Camera | undefined): void {
  const next = askScene(choose) ?? null;
  if (next !== camera.value) adjust({ camera: next });
}

function middle(): Point {
  return { x: viewport.value.width / 2, y: viewport.value.height / 2 };
}

export function moveCamera(from: Point, to: Point, zoom = 1): void {
  aim((scene) => scene.moved(lens.value, from, to, zoom));
}

export function pan(x: number, y: number): void {
  moveCamera({ x, y }, { x: 0, y: 0 });
}

let glide = 0;

/** Zooms in a short glide, which keeps the eye's place. */
export function zoomBy(factor: number): void {
  cancelAnimationFrame(glide);
  const begun = performance.now();
  let done = 0;
  const tick = () => {
    const fraction = prefersStillness.value ? 1 : Math.min(1, (performance.now() - begun + 16) / GLIDE_MILLIS);
    moveCamera(middle(), middle(), factor ** (fraction - done));
    done = fraction;
    if (done < 1) glide = requestAnimationFrame(tick);
  };
  tick();
}

export function fit(): void {
  cancelAnimationFrame(glide);
  aim(() => undefined);
}

export function follow(cell: Cell): void {
  aim((scene) => scene.following(lens.value, cell));
}

export function goToCell(cell: Cell): void {
  selected.value = cell;
  aim((scene) => scene.closeUp(lens.value, cell));
}

export function cellAt(spot: Point): Cell | undefined {
  return askScene((scene) => scene.cellAt(lens.value, spot));
}

export function middleCell(): Cell {
  return (camera.value && cellAt(middle())) || { row: 0, column: 0 };
}

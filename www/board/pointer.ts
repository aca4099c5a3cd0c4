// Mouse, pen and touch on the canvas.

import { batch } from "@preact/signals";
import { endGesture } from "../document/editing";
import type { Cell, Point } from "../engine/bindings";
import { cellAt, moveCamera } from "./camera";
import { hasCursor, hover, isDragging, isSameCell, selected, tool, viewport } from "./state";
import { dragFrom, useToolAt } from "./tools";

/** A press that moves less than this many pixels is a click. */
const SLOP = { mouse: 4, touch: 10 };
const WHEEL_PIXELS_A_LINE = 16;

type Gesture =
  | { kind: "press"; start: Point; isPrimary: boolean }
  | { kind: "camera" }
  | { kind: "draw"; last: Cell; reach: (cell: Cell) => void };

const pointers = new Map<number, Point>();
let gesture: Gesture | undefined;

function spotOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  const { magnification } = viewport.value;
  return { x: (event.clientX - left) / magnification, y: (event.clientY - top) / magnification };
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
const between = (one: Point, other: Point) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

function press(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, spotOf(event));
  hasCursor.value = false;
  if (gesture?.kind === "draw") endGesture();
  gesture =
    pointers.size > 1 ? { kind: "camera" } : { kind: "press", start: spotOf(event), isPrimary: event.button === 0 };
}

function beginDrag(start: Point, isPrimary: boolean): Gesture {
  isDragging.value = true;
  const cell = isPrimary ? cellAt(start) : undefined;
  const reach = cell && dragFrom(cell);
  if (!cell || !reach) return { kind: "camera" };
  reach(cell);
  return { kind: "draw", last: cell, reach };
}

function drawTo(cell: Cell | undefined, stroke: Extract<Gesture, { kind: "draw" }>): void {
  if (!cell || isSameCell(cell, stroke.last)) return;
  stroke.last = cell;
  stroke.reach(cell);
}

/** With a second finger down, the camera follows the pair's middle and their spread. */
function steer(from: Point, to: Point, other: Point | undefined): void {
  if (!other) moveCamera(from, to);
  else moveCamera(between(from, other), between(to, other), distance(to, other) / Math.max(1, distance(from, other)));
}

function travel(event: PointerEvent): void {
  const [spot, isTouch] = [spotOf(event), event.pointerType === "touch"];
  const before = pointers.get(event.pointerId);
  if (!isTouch && gesture?.kind !== "camera") hover(cellAt(spot));
  if (!before || !gesture) return;
  if (gesture.kind === "press") {
    if (distance(spot, gesture.start) < SLOP[isTouch ? "touch" : "mouse"]) return;
    gesture = beginDrag(gesture.start, gesture.isPrimary);
  }
  pointers.set(event.pointerId, spot);
  if (gesture.kind === "draw") drawTo(cellAt(spot), gesture);
  else steer(before, spot, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
}

/** A finger hides what it touches, so its first tap only previews. */
function tap(cell: Cell | undefined, isTouch: boolean): void {
  const isConfirmed = !isTouch || isSameCell(cell, selected.value);
  const isSecondLook = tool.value === "inspect" && isSameCell(cell, selected.value);
  selected.value = isConfirmed ? undefined : cell;
  if (cell && isConfirmed && !isSecondLook) useToolAt(cell);
}

function release(event: PointerEvent): void {
  if (!pointers.delete(event.pointerId)) return;
  if (gesture?.kind === "draw") endGesture();
  if (gesture?.kind === "press" && gesture.isPrimary && event.type === "pointerup") {
    tap(cellAt(gesture.start), event.pointerType === "touch");
  }
  if (pointers.size > 0) return;
  gesture = undefined;
  isDragging.value = false;
}

function wheel(event: WheelEvent): void {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_A_LINE);
  // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
  const zoom = Math.exp(-Math.max(-0.7, Math.min(0.7, pixels * (event.ctrlKey ? 0.01 : 0.002))));
  moveCamera(spotOf(event), spotOf(event), zoom);
}

const batched =
  <Kind extends Event>(handle: (event: Kind) => void) =>
  (event: Kind) =>
    batch(() => handle(event));

export const pointerHandlers = {
  onPointerDown: batched(press),
  onPointerMove: batched(travel),
  onPointerUp: batched(release),
  onPointerCancel: batched(release),
  onPointerLeave: () => hover(undefined),
  onWheel: wheel,
};

// Mouse, pen and touch on the canvas. This tells a click from a drag or a pinch; the store knows what each does.

import { cancelDrag, finishDrag } from "../document/editing";
import { isEmbedded } from "../document/embedding";
import { isDrawing } from "../document/pending-edits";
import type { Point } from "../engine/bindings";
import { isAlike } from "../store/state";
import type { Page } from "../ui/page";
import { cameraOf, canvasOf, cellAt, moveCamera } from "./camera";
import { dragBetween, dragFrom, hideCursor, hover, startDrag, stopDragging, tap } from "./pointing";

/** A press that moves less than this many pixels is a click. A mouse that draws is taken at its word sooner. */
const SLOP = { drawing: 8, other: 12 };
/** A finger that rests this long on a piece picks it up. */
const HOLD_MILLIS = 350;
const WHEEL_PIXELS_A_LINE = 16;

interface Press {
  start: Point;
  at: number;
  isPrimary: boolean;
  /** A finger hides what it touches, and a click into an embedded page may only be meant to give it the keys. */
  previewsFirst: boolean;
  isRepeat?: boolean;
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
const between = (one: Point, other: Point) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

export function pointerHandlers({ send, stream, store: { state } }: Page) {
  const pointers = new Map<number, Point>();
  /** The only pointer that is down. A second one ends it. */
  let pressed: Press | undefined;
  let dragging: "camera" | "draw" | undefined;

  function spotOf(event: MouseEvent): Point {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const { magnification } = canvasOf(state());
    return { x: (event.clientX - left) / magnification, y: (event.clientY - top) / magnification };
  }

  function press(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    send(hideCursor);
    // A second finger shows that the first was the start of a pinch.
    send(cancelDrag);
    const previewsFirst = event.pointerType === "touch" || (isEmbedded(state()) && !document.hasFocus());
    const first = { start: spotOf(event), at: event.timeStamp, isPrimary: event.button === 0, previewsFirst };
    pressed = pointers.size > 1 ? undefined : first;
    dragging = pressed ? undefined : "camera";
  }

  /** Only mouse events count clicks. The second of a double click may land here because a menu has just closed. */
  function countClicks(event: MouseEvent): void {
    if (pressed) pressed.isRepeat = event.detail > 1;
  }

  /** With a second finger down, the camera follows the pair's middle and their spread. */
  function steer(from: Point, to: Point, other: Point | undefined): void {
    if (!other) stream(moveCamera, from, to);
    else
      stream(
        moveCamera,
        between(from, other),
        between(to, other),
        distance(to, other) / Math.max(1, distance(from, other)),
      );
  }

  function travel(event: PointerEvent): void {
    const spot = spotOf(event);
    const isTouch = event.pointerType === "touch";
    const before = pointers.get(event.pointerId);
    if (!isTouch && dragging !== "camera") stream(hover, spot);
    if (!before) return;
    if (pressed && !dragging) {
      const isDeliberate = !isTouch || event.timeStamp - pressed.at >= HOLD_MILLIS;
      const drag = pressed.isPrimary ? dragFrom(state(), pressed.start, isDeliberate) : undefined;
      if (distance(spot, pressed.start) < (drag && !isTouch ? SLOP.drawing : SLOP.other)) return;
      send(startDrag, drag);
      dragging = isDrawing(state()) ? "draw" : "camera";
    }
    pointers.set(event.pointerId, spot);
    if (dragging === "draw") stream(dragBetween, before, spot);
    else steer(before, spot, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
  }

  /** A fitted board cannot be moved, so there a press that ends on its own cell is a click, however far it slipped. */
  function isClick({ start, isPrimary, isRepeat }: Press, end: Point): boolean {
    const hasSlipped =
      dragging === "camera" && !cameraOf(state()) && isAlike(cellAt(state(), start), cellAt(state(), end));
    return isPrimary && !isRepeat && (!dragging || hasSlipped);
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    const isMeant = event.type === "pointerup";
    send(isMeant ? finishDrag : cancelDrag);
    if (isMeant && pressed && isClick(pressed, spotOf(event))) send(tap, pressed.start, pressed.previewsFirst);
    if (pointers.size > 0) return;
    pressed = undefined;
    dragging = undefined;
    send(stopDragging);
  }

  function wheel(event: WheelEvent): void {
    // The wheel belongs to the page round an embedded board.
    if (isEmbedded(state()) && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_A_LINE);
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
    const zoom = Math.exp(-Math.max(-0.7, Math.min(0.7, pixels * (event.ctrlKey ? 0.01 : 0.002))));
    const spot = spotOf(event);
    stream((present) => hover(moveCamera(present, spot, spot, zoom), spot));
  }

  return {
    onPointerDown: press,
    onMouseDown: countClicks,
    onPointerMove: travel,
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => send(hover, undefined),
    // A piece picked up by a long press, or a pinch, must not turn into a scroll.
    onTouchMove: (event: TouchEvent) => {
      if (event.cancelable && (dragging === "draw" || event.touches.length > 1)) event.preventDefault();
    },
    onWheel: wheel,
  };
}

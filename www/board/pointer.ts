// Mouse, pen and touch on the canvas. This tells a click from a drag or a pinch; the store knows what each does.

import { cancelDrag, finishDrag } from "../document/editing";
import { embeddingOf } from "../document/embedding";
import { isDrawing } from "../document/pending-edits";
import type { Point } from "../engine/bindings";
import type { Page } from "../ui/page";
import { canvasOf, moveCamera } from "./camera";
import { dragToSpot, hideCursor, hover, startDrag, stopDragging, tap } from "./pointing";

/** A press that moves less than this many pixels is a click. */
const SLOP = { mouse: 4, touch: 10 };
/** A finger that rests this long on a piece picks it up. */
const HOLD_MILLIS = 350;
const WHEEL_PIXELS_A_LINE = 16;

type Gesture =
  { kind: "press"; start: Point; at: number; isPrimary: boolean; isRepeat?: boolean } | { kind: "camera" | "draw" };

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
const between = (one: Point, other: Point) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

export function pointerHandlers({ send, stream, store: { state } }: Page) {
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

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
    gesture =
      pointers.size > 1
        ? { kind: "camera" }
        : { kind: "press", start: spotOf(event), at: event.timeStamp, isPrimary: event.button === 0 };
  }

  /** Only mouse events count clicks. The second of a double click may land here because a menu has just closed. */
  function countClicks(event: MouseEvent): void {
    if (gesture?.kind === "press") gesture.isRepeat = event.detail > 1;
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
    if (!isTouch && gesture?.kind !== "camera") stream(hover, spot);
    if (!before || !gesture) return;
    if (gesture.kind === "press") {
      if (distance(spot, gesture.start) < SLOP[isTouch ? "touch" : "mouse"]) return;
      const isDeliberate = !isTouch || event.timeStamp - gesture.at >= HOLD_MILLIS;
      send(startDrag, gesture.isPrimary ? gesture.start : undefined, isDeliberate);
      gesture = { kind: isDrawing(state()) ? "draw" : "camera" };
    }
    pointers.set(event.pointerId, spot);
    if (gesture.kind === "draw") stream(dragToSpot, spot);
    else steer(before, spot, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    const isMeant = event.type === "pointerup";
    send(isMeant ? finishDrag : cancelDrag);
    if (isMeant && gesture?.kind === "press" && gesture.isPrimary && !gesture.isRepeat) {
      send(tap, gesture.start, event.pointerType === "touch");
    }
    if (pointers.size > 0) return;
    gesture = undefined;
    send(stopDragging);
  }

  function wheel(event: WheelEvent): void {
    // The wheel belongs to the page round an embedded board.
    if (embeddingOf(state()) && !event.ctrlKey) return;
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
      if (event.cancelable && (gesture?.kind === "draw" || event.touches.length > 1)) event.preventDefault();
    },
    onWheel: wheel,
  };
}

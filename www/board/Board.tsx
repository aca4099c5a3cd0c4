// The canvas. It is the size of the viewport, and is painted at most once a frame and only after a change.

import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { markedCells } from "../document/checking";
import { askScene, shown } from "../document/studies";
import { cursorAction, hideCursor, showCursor } from "./cursor";
import { pointerHandlers } from "./pointer";
import { handling } from "./shortcuts";
import { isDragging, lens, look, tool, viewport } from "./state";

function paint(canvas: HTMLCanvasElement): void {
  const { width, height, pixelRatio } = lens.value;
  const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
  const context = canvas.getContext("2d");
  if (!context || width === 0 || height === 0) return;
  if (shown.value) askScene((scene) => scene.paint(context, lens.value, look.value));
  else context.clearRect(0, 0, canvas.width, canvas.height);
}

function fontSize(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}

function keepPainted(canvas: HTMLCanvasElement): () => void {
  let frame = 0;
  const repaint = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      paint(canvas);
    });
  };
  const observer = new ResizeObserver(() => {
    const { width, height } = canvas.getBoundingClientRect();
    const magnification = Math.max(1, fontSize(canvas) / fontSize(document.body));
    viewport.value = { width: width / magnification, height: height / magnification, magnification };
  });
  observer.observe(canvas);
  const stops = [
    lens.subscribe(repaint),
    look.subscribe(repaint),
    effect(() => {
      askScene((scene) => scene.mark(Uint32Array.from(markedCells.value ?? [])));
      repaint();
    }),
    () => observer.disconnect(),
    () => cancelAnimationFrame(frame),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function Board() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? keepPainted(canvas.current) : undefined), []);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers pass arrow keys only to this role
    <canvas
      ref={canvas}
      role="application"
      aria-label="Board"
      aria-describedby="caption"
      tabIndex={0}
      data-tool={isDragging.value ? "drag" : tool.value}
      onKeyDown={handling(cursorAction)}
      onKeyUp={(event) => event.key === "Tab" && showCursor()}
      onBlur={hideCursor}
      {...pointerHandlers}
    />
  );
}

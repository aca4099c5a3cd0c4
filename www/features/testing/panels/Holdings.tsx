// A board as a program has it, or as the rules do beside that. Rust paints it.

import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Camera, Cell, ReplayPlace, Scene, Viewport } from "../../../engine/bindings";
import { PLAIN_OPTIONS } from "../../../engine/plain-options";
import { usePage } from "../../../ui/page";

/** For each cell in reading order, except that `wrong` lists cells. */
export interface Cells {
  codes: Uint8Array;
  wrong?: number[];
  labels?: string[];
  levels?: number[];
}

interface Props extends Pick<HTMLAttributes<HTMLCanvasElement>, "onKeyDown"> {
  label: string;
  scene: Scene;
  cells: Cells;
  ring?: ReplayPlace;
  cameraFor?(fitted: Viewport): Camera | undefined;
  onChoose?(cell: Cell): void;
}

export function Holdings({ label, scene, cells, ring, cameraFor, onChoose, onKeyDown }: Props) {
  const { store, media } = usePage();
  const ref = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);

  const pixelRatio = media.pixelRatio.value;
  const options = { ...PLAIN_OPTIONS, theme: media.theme.value };
  const fitted = { width: size.width, height: size.height, pixelRatio, camera: undefined };
  const viewport = () => ({ ...fitted, camera: cameraFor?.(fitted) });
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context || size.width === 0) return;
    Object.assign(context.canvas, {
      width: Math.round(size.width * pixelRatio),
      height: Math.round(size.height * pixelRatio),
    });
    const { codes, wrong = [], labels = [], levels = [] } = cells;
    const place = Int32Array.from(ring ? [ring.row, ring.column] : []);
    store.guarded(() =>
      scene.paintHoldings(
        context,
        viewport(),
        options,
        codes,
        Uint32Array.from(wrong),
        labels,
        Float32Array.from(levels),
        place,
      ),
    );
  });

  const choose = ({ offsetX: x, offsetY: y }: MouseEvent) => {
    const cell = store.guarded(() => scene.cellAt(viewport(), { x, y }));
    if (cell) onChoose?.(cell);
  };
  return (
    <canvas
      ref={ref}
      class="holdings"
      // Screen readers pass arrow keys only to an application.
      role={onChoose ? "application" : "img"}
      aria-label={label}
      tabIndex={onChoose && 0}
      onClick={choose}
      onKeyDown={onKeyDown}
    />
  );
}

// One side of a contrast, painted with the camera of the board beside it.

import { effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { cameraOf } from "../../../board/camera";
import { useScene } from "../../../board/scene";
import { PLAIN_OPTIONS } from "../../../engine/plain-options";
import { usePage } from "../../../ui/page";

export function Holdings({ label, codes, wrong }: { label: string; codes: Uint8Array; wrong?: number[] }) {
  const { select, media } = usePage();
  const { askScene } = useScene();
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    const context = ref.current?.getContext("2d");
    if (!canvas || !context) return;
    const camera = select(cameraOf);
    const size = signal({ width: 0, height: 0 });
    const observer = new ResizeObserver(() => {
      size.value = canvas.getBoundingClientRect();
    });
    observer.observe(canvas);
    const stop = effect(() => {
      const { width, height } = size.value;
      const pixelRatio = media.pixelRatio.value;
      const viewport = { width, height, pixelRatio, camera: camera.value ?? undefined };
      const options = { ...PLAIN_OPTIONS, theme: media.theme.value };
      Object.assign(canvas, { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) });
      if (width > 0)
        askScene((scene) =>
          scene.paintHoldings(
            context,
            viewport,
            options,
            codes,
            Uint32Array.from(wrong ?? []),
            [],
            new Float32Array(),
            new Int32Array(),
          ),
        );
    });
    return () => {
      observer.disconnect();
      stop();
    };
  }, [codes, wrong, askScene]);
  return <canvas ref={ref} class="still" role="img" aria-label={label} />;
}

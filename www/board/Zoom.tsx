import { IconButton } from "../ui/Icon";
import { usePage, useSelect, useSteady } from "../ui/page";
import { cameraOf, canvasOf, fit, zoomBy } from "./camera";
import { ZOOM_STEP } from "./keys";
import { useScene } from "./scene";

/** A fitted board whose cells are at least this wide needs no zooming. */
const READABLE_SCALE = 20;

export function Zoom() {
  const { send, media } = usePage();
  const isFitted = useSelect((state) => cameraOf(state) === null);
  const fitted = { ...useSteady(canvasOf), pixelRatio: 1, camera: undefined };
  const scale = useScene().askScene((scene) => scene.scale(fitted));
  const isLarge = fitted.width > 0 && scale !== undefined && scale < READABLE_SCALE;
  const zoom = (factor: number) => send(zoomBy, factor, !media.prefersReducedMotion.value);
  const fitButton = <IconButton icon="fit" label="Fit" onClick={() => send(fit)} isDisabled={isFitted} />;
  // Fingers pinch, and a phone has no room to spare.
  if (media.isNarrow.value && media.isTouchScreen.value) return <div class="zoom">{isFitted || fitButton}</div>;
  if (isFitted && !isLarge) return null;
  return (
    <div class={isLarge ? "zoom lasting" : "zoom"}>
      <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} isDisabled={isFitted} />
      {fitButton}
    </div>
  );
}

import { IconButton } from "../ui/Icon";
import { usePage, useSelect } from "../ui/page";
import { cameraOf, fit, zoomBy } from "./camera";
import { ZOOM_STEP } from "./keys";

export function Zoom() {
  const { send, media } = usePage();
  const isFitted = useSelect((state) => cameraOf(state) === null);
  const zoom = (factor: number) => send(zoomBy, factor, !media.prefersReducedMotion.value);
  const fitButton = <IconButton icon="fit" label="Fit" onClick={() => send(fit)} isDisabled={isFitted} />;
  // Fingers pinch, and a phone has no room to spare.
  if (media.isNarrow.value) return <div class="zoom">{isFitted || fitButton}</div>;
  return (
    <div class="zoom">
      <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} isDisabled={isFitted} />
      {fitButton}
    </div>
  );
}

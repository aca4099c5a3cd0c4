import { viewportOf } from "../../../board/camera";
import { cursorOf } from "../../../board/cursor";
import { renderOptionsOf } from "../../../board/options";
import { gameOnShow } from "../../../document/view";
import { download } from "../../../ui/files";
import type { ExportContext } from "../exporting";
import { poster } from "./poster";

/** Sharp on a projector, whatever the screen that it was made on. */
const MIN_PIXEL_RATIO = 2;
/** For a board that has never been laid out, as when the page opened in another mode. */
const USUAL_SIZE = { width: 960, height: 600 };

export default async function exportPng({ state, theme }: ExportContext): Promise<void> {
  const viewport = viewportOf(state, devicePixelRatio);
  const size = viewport.width > 0 ? {} : USUAL_SIZE;
  const sharp = { ...viewport, ...size, pixelRatio: Math.max(viewport.pixelRatio, MIN_PIXEL_RATIO) };
  const options = {
    ...renderOptionsOf(state, theme),
    spotlight: undefined,
    focus: cursorOf(state).selected,
  };
  const { canvas } = poster(state, sharp, options);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the picture is too large for this browser");
  download(`${gameOnShow(state)}.png`, picture);
}

import { viewportOf } from "../../../board/camera";
import { cursorOf } from "../../../board/cursor";
import { renderOptionsOf } from "../../../board/options";
import { embed } from "../../../document/embedding";
import { gameOnShow } from "../../../document/view";
import { download } from "../../../ui/files";
import type { ExportContext } from "../exporting";
import { poster } from "./poster";
import { withSearchPanel } from "./search-panel";

/** Sharp on a projector, whatever the screen that it was made on. */
const MIN_PIXEL_RATIO = 2;
/** For a board that has never been laid out, as when the page opened in another mode. */
const USUAL_SIZE = { width: 960, height: 600 };

export async function exportPng({ state, theme }: ExportContext): Promise<void> {
  const viewport = viewportOf(state, devicePixelRatio);
  const size = viewport.width > 0 ? {} : USUAL_SIZE;
  const sharp = { ...viewport, ...size, pixelRatio: Math.max(viewport.pixelRatio, MIN_PIXEL_RATIO) };
  const options = {
    ...renderOptionsOf(state, theme),
    spotlight: undefined,
    focus: cursorOf(state).selected,
  };
  const canvas = withSearchPanel(poster(state, sharp, options).canvas, state, sharp.pixelRatio);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the picture is too large for this browser");
  download(`${gameOnShow(state)}.png`, picture);
}

/** The picture that an embedded page would show with its answer hidden. */
export function exportPngWithoutAnswer(context: ExportContext): Promise<void> {
  return exportPng({ ...context, state: embed(context.state, { isAnswerHidden: true }) });
}

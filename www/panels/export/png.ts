import { lens, look, selected } from "../../board/state";
import { download } from "../../document/sharing";
import { game } from "../../document/store";
import { poster } from "./poster";

/** Sharp on a projector, whatever the screen that it was made on. */
const MIN_PIXEL_RATIO = 2;

export default async function exportPng(): Promise<void> {
  const sharp = { ...lens.value, pixelRatio: Math.max(lens.value.pixelRatio, MIN_PIXEL_RATIO) };
  const { canvas } = poster(sharp, { ...look.value, spotlight: undefined, focus: selected.value });
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the picture is too large for this browser");
  download(`${game.value}.png`, picture);
}

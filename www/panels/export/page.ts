import { ENCLOSURE, writeFragment } from "../../document/links";
import { download } from "../../document/sharing";
import { game, sheet } from "../../document/store";
import { oneFilePage } from "../../engine/assets";

/** The whole app in one file, which opens on the board and moment on show. */
export default async function exportPage(): Promise<void> {
  const [page, fragment] = await Promise.all([
    oneFilePage(),
    writeFragment(game.value, sheet.value, Number.POSITIVE_INFINITY),
  ]);
  // A fragment is Base64, so it needs no escaping. A page that was itself exported has an enclosure to replace.
  const slot = new RegExp(`</title>(<meta name="${ENCLOSURE}"[^>]*>)?`);
  const html = page.replace(slot, () => `</title><meta name="${ENCLOSURE}" content="${fragment}">`);
  download(`landgrab-${game.value}.html`, new Blob([html], { type: "text/html" }));
}

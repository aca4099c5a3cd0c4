import { gameOnShow } from "../../../document/view";
import { oneFilePage } from "../../../engine/assets";
import { download } from "../../../ui/files";
import { fragmentOf } from "../copy-link";
import type { ExportContext } from "../exporting";
import { ENCLOSURE } from "../fragment";

/** The whole app in one file, which opens on the board and moment on show. */
export default async function exportPage({ state, signal }: ExportContext): Promise<void> {
  const [page, fragment] = await Promise.all([oneFilePage(), fragmentOf(state, Number.POSITIVE_INFINITY)]);
  signal.throwIfAborted();
  // No fragment needs escaping. A page that was itself exported has an enclosure to replace.
  const slot = new RegExp(`</title>(<meta name="${ENCLOSURE}"[^>]*>)?`);
  const html = page.replace(slot, () => `</title><meta name="${ENCLOSURE}" content="${fragment}">`);
  download(`landgrab-${gameOnShow(state)}.html`, new Blob([html], { type: "text/html" }));
}

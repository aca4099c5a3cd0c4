import { gameOnShow } from "../../../document/view";
import { oneFilePage } from "../../../engine/assets";
import { download } from "../../../ui/files";
import { linkOf } from "../copy-link";
import type { ExportContext } from "../exporting";
import { ENCLOSURE, writeFragment } from "../fragment";

/** The whole app in one file, which opens on the board and moment on show. */
export default async function exportPage({ state, signal }: ExportContext): Promise<void> {
  const [page, fragment] = await Promise.all([oneFilePage(), writeFragment(linkOf(state), Number.POSITIVE_INFINITY)]);
  signal.throwIfAborted();
  // A fragment is Base64, so it needs no escaping. A page that was itself exported has an enclosure to replace.
  const slot = new RegExp(`</title>(<meta name="${ENCLOSURE}"[^>]*>)?`);
  const html = page.replace(slot, () => `</title><meta name="${ENCLOSURE}" content="${fragment}">`);
  download(`landgrab-${gameOnShow(state)}.html`, new Blob([html], { type: "text/html" }));
}

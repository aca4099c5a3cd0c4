// Text and links on their way in and out: files and the clipboard.

import { decode, limits } from "../engine/bindings";
import { guarded } from "../engine/instance";
import { writeFragment } from "./links";
import { tell, warn } from "./notices";
import { game, sheet, submit, watchForChange } from "./store";
import { askScene } from "./studies";

/** The text of a file, or nothing once the user has been told why not. */
export async function readFile(file: File): Promise<string | undefined> {
  if (file.size > (guarded(limits)?.textBytes ?? Number.POSITIVE_INFINITY)) {
    return void warn(`“${file.name}” is past the limit of 64 MiB.`);
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return guarded(() => decode(bytes)) ?? new TextDecoder().decode(bytes);
  } catch {
    return void warn(`“${file.name}” could not be read.`);
  }
}

export async function openFile(file: File): Promise<void> {
  const isOvertaken = watchForChange();
  const text = await readFile(file);
  if (text !== undefined && !isOvertaken()) submit(text);
}

export function chooseFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadText(text: string): void {
  download(`${game.value}.txt`, new Blob([text], { type: "text/plain" }));
}

export function downloadBoard(): void {
  downloadText((sheet.value.isPlaying && askScene((scene) => scene.text())) || sheet.value.text);
}

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell({ text: confirmation });
  } catch {
    warn("The browser did not allow copying.", { label: "Download it instead", run: () => downloadText(text) });
  }
}

/** `query` selects a form of the page. */
export async function copyLink(query = ""): Promise<void> {
  const fragment = await writeFragment(game.value, sheet.value, limits().linkLength);
  if (!fragment) return warn("This board is too large for a link.", { label: "Download the file", run: downloadBoard });
  const link = Object.assign(new URL(location.href), { search: query, hash: fragment });
  const isLocal = link.protocol === "file:" || /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(link.hostname);
  await copy(link.href, isLocal ? "Link copied. It works only on this computer." : "Link copied.");
}

import type { Store } from "../store/store";
import { downloadText } from "./files";
import { notify, warn } from "./notices";

/** Safari allows copying only within the click, so text that takes time to make is promised there. */
export async function writeToClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string" || !window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  // The caller has the same promise, and handles its failure.
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export async function copy({ send }: Store, text: string, confirmation: string): Promise<void> {
  try {
    await writeToClipboard(text);
    send(notify, { text: confirmation });
  } catch {
    send(warn, "The browser did not allow copying.", {
      label: "Download it instead",
      onClick: () => downloadText("landgrab", text),
    });
  }
}

// Boards that arrive by pasting or dropping, anywhere on the page.

import { isWholeInput } from "../engine/bindings";
import type { Store } from "../store/store";
import { embeddingOf } from "./embedding";
import { openFile, paste } from "./intake";
import { draftOnShow } from "./selectors";

/** Longer text would make the textarea, and with it the page, slow. It holds the contests' largest Influence file. */
export const MAX_TEXTAREA_LENGTH = 200_000;

/** Whether text is meant to replace the board, and not to go into the field that it landed in. */
function replacesBoard(store: Store, text: string, field: Element | null | undefined): boolean {
  const isWhole = () => text.length > MAX_TEXTAREA_LENGTH || (store.guarded(() => isWholeInput(text)) ?? false);
  const hasLines = /\S\s*[\r\n]\s*\S/.test(text);
  // With no box to mend it in, an embedded page takes only what it can show.
  if (embeddingOf(store.state())) return isWhole();
  if (!field) return true;
  if (!(field instanceof HTMLTextAreaElement)) return hasLines || isWhole();
  const isAllSelected = field.selectionEnd - field.selectionStart === field.value.length;
  const isSecondTry = hasLines && draftOnShow(store.state())?.isTyped === false;
  return isAllSelected || isSecondTry || isWhole();
}

function take(store: Store, event: Event, data: DataTransfer | null): void {
  const target = event.target instanceof Element ? event.target : null;
  if (event.defaultPrevented || !data || target?.closest("[data-keeps-pastes]")) return;
  // A spreadsheet puts a picture on the clipboard beside its text; a file manager puts the file's name beside the file.
  const text = data.getData("text/plain");
  const file = [...data.files].find(({ type }) => !(text && type.startsWith("image/")));
  if (!file && (text === "" || !replacesBoard(store, text, target?.closest("textarea, input[type=number]")))) return;
  event.preventDefault();
  if (!file) store.send(paste, text);
  else if (!embeddingOf(store.state())) store.send(openFile, file);
}

export function acceptBoardsAnywhere(store: Store): void {
  addEventListener("paste", (event) => take(store, event, event.clipboardData));
  addEventListener("drop", (event) => take(store, event, event.dataTransfer));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

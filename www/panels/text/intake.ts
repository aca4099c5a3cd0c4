// Boards that arrive by pasting or dropping, anywhere on the page.

import { warn } from "../../document/notices";
import { openFile } from "../../document/sharing";
import { submit } from "../../document/store";
import { limits } from "../../engine/bindings";
import { guarded } from "../../engine/instance";

/** Longer text would make the textarea, and with it the page, slow. It holds the contests' largest Influence file. */
export const MAX_TEXTAREA_LENGTH = 200_000;

function take(event: Event, data: DataTransfer | null): void {
  const target = event.target instanceof Element ? event.target : null;
  const field = target?.closest("textarea, input[type=number]");
  if (event.defaultPrevented || !data || (field && field.id !== "board-input")) return;
  // A spreadsheet puts a picture on the clipboard beside its text; a file manager puts the file's name beside the file.
  const text = data.getData("text/plain");
  const file = [...data.files].find(({ type }) => !(text && type.startsWith("image/")));
  if (!file && (text === "" || (field && text.length <= MAX_TEXTAREA_LENGTH))) return;
  event.preventDefault();
  if (file) void openFile(file);
  else if (text.length > (guarded(limits)?.textBytes ?? text.length)) warn("That text is past the limit of 64 MiB.");
  else submit(text);
}

export function acceptBoardsAnywhere(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

// A phone has no Ctrl+V, and its text box is far below the board.

import { notify } from "../../ui/notices";
import { usePage } from "../../ui/page";
import { Button } from "../../ui/Section";
import { paste } from "../intake";

export function PasteButton() {
  const { send } = usePage();
  const takeClipboard = async () => {
    try {
      const text = await navigator.clipboard.readText();
      if (text.trim() === "") send(notify, { text: "There is no text on the clipboard. Copy a board first." });
      else send(paste, text);
    } catch {
      send(notify, { text: "The browser did not hand over the clipboard, so paste into Board input." });
      document.querySelector<HTMLTextAreaElement>("#board-input")?.focus();
    }
  };
  return <Button onClick={takeClipboard}>Paste</Button>;
}

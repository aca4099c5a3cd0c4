import { isAnswerHidden, toggleAnswer } from "../document/embedding";
import { canUndo, undo } from "../document/history";
import { DataSets } from "../features/influence";
import { IconButton } from "../ui/Icon";
import { usePage, useSelect } from "../ui/page";
import { Button } from "../ui/Section";

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function EmbedButtons() {
  const { send } = usePage();
  return (
    <div class="row">
      <DataSets />
      <IconButton icon="undo" label="Undo" onClick={() => send(undo)} isDisabled={!useSelect(canUndo)} />
      <Button onClick={() => send(toggleAnswer)}>{useSelect(isAnswerHidden) ? "Show answer" : "Hide answer"}</Button>
      {document.fullscreenEnabled && <IconButton icon="expand" label="Full screen" onClick={toggleFullScreen} />}
    </div>
  );
}

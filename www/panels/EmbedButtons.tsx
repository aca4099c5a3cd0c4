import { usePage, useSelect } from "../board/page";
import { canUndo, undo } from "../store/history";
import { toggleAnswer } from "../store/navigation";
import { isAnswerHidden } from "../store/selectors";
import { IconButton } from "./controls/Icon";
import { Button } from "./controls/Section";
import { DataSets } from "./influence/Standings";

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

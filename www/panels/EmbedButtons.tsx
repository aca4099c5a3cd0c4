import { isAnswerHidden } from "../document/embedding";
import { canUndo, undo } from "../document/store";
import { IconButton } from "./controls/Icon";
import { Button } from "./controls/Section";
import { DataSets } from "./influence/Standings";

function toggleAnswer(): void {
  isAnswerHidden.value = !isAnswerHidden.value;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function EmbedButtons() {
  return (
    <div class="row">
      <DataSets />
      <IconButton icon="undo" label="Undo" onClick={undo} isSpent={!canUndo.value} />
      <Button onClick={toggleAnswer}>{isAnswerHidden.value ? "Show answer" : "Hide answer"}</Button>
      {document.fullscreenEnabled && <IconButton icon="expand" label="Full screen" onClick={toggleFullScreen} />}
    </div>
  );
}

import { isBoardHidden, stageSpecOf } from "../board/stages";
import { isEmbedded } from "../document/embedding";
import { usePage, useSelect } from "../ui/page";
import { EmbedButtons } from "./EmbedButtons";
import { Modes } from "./Modes";

export function Toolbar() {
  const { isNarrow } = usePage().media;
  const embedded = useSelect(isEmbedded);
  const { Tools } = useSelect(stageSpecOf);
  return (
    <div class="toolbar">
      {isNarrow.value && !embedded && <Modes />}
      {useSelect(isBoardHidden) || <Tools />}
      {embedded && <EmbedButtons />}
    </div>
  );
}

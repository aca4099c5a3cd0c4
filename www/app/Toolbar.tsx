import { useState } from "preact/hooks";
import { toolInHand } from "../board/options";
import { chooseTool } from "../board/pointing";
import { stageSpecOf } from "../board/stages";
import { Views } from "../board/tools";
import { isEmbedded } from "../document/embedding";
import { usePage, useSelect } from "../ui/page";
import { Button } from "../ui/Section";
import { EmbedButtons } from "./EmbedButtons";

/** A phone has room for the views or for the tools. A tool that draws is never in hand without being on show. */
function PhoneToolbar() {
  const { send } = usePage();
  const { Tools, tools } = useSelect(stageSpecOf);
  const [wasOpened, setWasOpened] = useState(false);
  const isEditing = useSelect(toolInHand) !== tools[0] || wasOpened;
  const toggle = () => {
    setWasOpened(!isEditing);
    send(chooseTool, tools[0]);
  };
  return (
    <div class="toolbar">
      {isEditing ? <Tools /> : <Views />}
      <div class="end">
        <Button kind={isEditing ? "primary" : undefined} onClick={toggle}>
          {isEditing ? "Done" : "Edit"}
        </Button>
      </div>
    </div>
  );
}

export function Toolbar() {
  const { isNarrow } = usePage().media;
  const embedded = useSelect(isEmbedded);
  const { Tools, views, stage } = useSelect(stageSpecOf);
  if (isNarrow.value && !embedded && views.length > 0) return <PhoneToolbar key={stage} />;
  return (
    <div class="toolbar">
      <Tools />
      <Views />
      {embedded && <EmbedButtons />}
    </div>
  );
}

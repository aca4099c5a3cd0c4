// The board, with all that stands round it.

import { BoardArea } from "../board/BoardArea";
import { Caption } from "../board/Caption";
import { stageSpecOf } from "../board/stages";
import { embeddingOf } from "../document/embedding";
import { Inputs } from "../document/panels/Inputs";
import { DataSets } from "../features/influence";
import { usePage, useSelect } from "../ui/page";
import { Toolbar } from "./Toolbar";

export function Workspace() {
  const isNarrow = usePage().media.isNarrow.value;
  const embedding = useSelect(embeddingOf);
  const { Bar, Beside, Scores } = useSelect(stageSpecOf);
  return (
    <main class={embedding ? "embedded" : undefined}>
      {embedding && <h1 class="unseen">Landgrab</h1>}
      <Toolbar />
      {isNarrow && !embedding && (
        <div class="pagers">
          <Inputs />
          <DataSets />
        </div>
      )}
      <BoardArea />
      {embedding && Beside && (
        <div class="beside">
          <Beside />
        </div>
      )}
      <Caption />
      {Bar && <Bar />}
      {(isNarrow || embedding) && <Scores />}
    </main>
  );
}

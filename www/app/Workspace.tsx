// The board, with all that stands round it.

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { BoardCanvas } from "../board/BoardCanvas";
import { Caption } from "../board/Caption";
import { canvasOf } from "../board/camera";
import { SolvingProgress } from "../board/SolvingProgress";
import { useScene } from "../board/scene";
import { stageSpecOf } from "../board/stages";
import { Zoom } from "../board/Zoom";
import { embeddingOf } from "../document/embedding";
import { Inputs } from "../document/panels/Inputs";
import { RefusalNote } from "../document/panels/RefusalNote";
import { DataSets } from "../features/influence";
import { usePage, useSelect } from "../ui/page";
import { Problem } from "../ui/Section";
import { Toolbar } from "./Toolbar";

/** On a phone the canvas is only as tall as the fitted board needs. */
function BoardArea({ children }: { children: ComponentChildren }) {
  const { state } = usePage();
  const { askScene } = useScene();
  const width = useComputed(() => canvasOf(state.value).width);
  const height = useComputed(() =>
    askScene((scene) => scene.snugHeight({ width: width.value, height: 1, pixelRatio: 1, camera: undefined })),
  ).value;
  return (
    <div class="stage" style={{ "--snug": `${Math.ceil(height ?? 0)}px` }}>
      {children}
    </div>
  );
}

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
      <BoardArea>
        <BoardCanvas />
        <Zoom />
        <SolvingProgress />
        {embedding && (embedding.linkProblem ? <Problem isAlert>{embedding.linkProblem}</Problem> : <RefusalNote />)}
      </BoardArea>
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

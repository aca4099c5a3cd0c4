import { useComputed } from "@preact/signals";
import { embeddingOf } from "../document/embedding";
import { RefusalNote } from "../document/panels/RefusalNote";
import { usePage, useSelect } from "../ui/page";
import { Problem } from "../ui/Section";
import { BoardCanvas } from "./BoardCanvas";
import { canvasOf } from "./camera";
import { SolvingProgress } from "./SolvingProgress";
import { useScene } from "./scene";
import { Zoom } from "./Zoom";

/** The canvas, with what floats over it. On a phone it is only as tall as the fitted board needs. */
export function BoardArea() {
  const { state } = usePage();
  const { askScene } = useScene();
  const embedding = useSelect(embeddingOf);
  const width = useComputed(() => canvasOf(state.value).width);
  const height = useComputed(() =>
    askScene((scene) => scene.snugHeight({ width: width.value, height: 1, pixelRatio: 1, camera: undefined })),
  ).value;
  return (
    <div class="stage" style={{ "--snug": `${Math.ceil(height ?? 0)}px` }}>
      <BoardCanvas />
      <Zoom />
      <SolvingProgress />
      {embedding && (embedding.linkProblem ? <Problem isAlert>{embedding.linkProblem}</Problem> : <RefusalNote />)}
    </div>
  );
}

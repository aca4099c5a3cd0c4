import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { BoardCanvas } from "../board/BoardCanvas";
import { ZOOM_STEP } from "../board/keys";
import { usePage, useSelect } from "../board/page";
import { cameraOf, fit, zoomBy } from "../store/camera";
import { gameView, isTesting, stageOnShow } from "../store/selectors";
import { Caption } from "./Caption";
import { IconButton } from "./controls/Icon";
import { Problem } from "./controls/Section";
import { OpenDialog } from "./dialogs/OpenDialog";
import { STAGE_TABLE } from "./games";
import { Header } from "./Header";
import { DataSets } from "./influence/Standings";
import { Messages, Progress } from "./Messages";
import { PasteButton } from "./PasteButton";
import { ScoreStrip } from "./ScoreStrip";
import { Sidebar } from "./Sidebar";
import { OpenTestMode } from "./solution/OpenTestMode";
import { Toolbar } from "./Toolbar";
import { RefusalNote } from "./text/RefusalNote";

export function Zoom() {
  const { send, media } = usePage();
  const isFitted = useSelect((state) => cameraOf(state) === null);
  const zoom = (factor: number) => send(zoomBy, factor, !media.prefersStillness.value);
  const fitButton = <IconButton icon="fit" label="Fit" onClick={() => send(fit)} isDisabled={isFitted} />;
  // Fingers pinch, and a phone has no room to spare.
  if (media.isNarrow.value) return <div class="zoom">{isFitted || fitButton}</div>;
  return (
    <div class="zoom">
      <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} isDisabled={isFitted} />
      {fitButton}
    </div>
  );
}

/** On a phone the canvas is only as tall as the fitted board needs. */
function Stage({ children }: { children: ComponentChildren }) {
  const { state, askScene } = usePage();
  const width = useComputed(() => state.value.canvas.width);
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
  const embedding = useSelect((state) => state.embedding);
  const { Bar, Beside } = STAGE_TABLE[useSelect(stageOnShow)];
  const isAnalysing = useSelect((state) => gameView(state).mode === "analyse");
  return (
    <main class={embedding ? `embedded ${embedding.isAnswerHidden ? "concealed" : ""}` : undefined}>
      {embedding && <h1 class="unseen">Landgrab</h1>}
      <Toolbar />
      <Stage>
        <BoardCanvas />
        <Zoom />
        <Progress />
        <Messages />
        {embedding && (embedding.linkProblem ? <Problem isAlert>{embedding.linkProblem}</Problem> : <RefusalNote />)}
      </Stage>
      {embedding && Beside && (
        <div class="beside">
          <Beside />
        </div>
      )}
      {isNarrow && !embedding && <DataSets />}
      <Caption />
      {(isNarrow || embedding) && (
        <div class="scores">
          <ScoreStrip />
          {!embedding && isAnalysing && <PasteButton />}
        </div>
      )}
      {Bar && <Bar />}
    </main>
  );
}

export function App() {
  const embedding = useSelect((state) => state.embedding);
  const { sidebar } = STAGE_TABLE[useSelect(stageOnShow)];
  const hasTest = useSelect(isTesting);
  if (!useSelect((state) => state.saving.isRestored)) return null;
  return (
    <>
      {!embedding && <Header />}
      {hasTest ? <OpenTestMode /> : <Workspace />}
      {!embedding && !hasTest && <Sidebar>{sidebar}</Sidebar>}
      <OpenDialog />
    </>
  );
}

// The input on show as a board, beside the program's own if that is known.

import { BoardCanvas } from "../../../board/BoardCanvas";
import { Caption } from "../../../board/Caption";
import { cameraOf } from "../../../board/camera";
import { toolInHand } from "../../../board/options";
import { chooseTool } from "../../../board/pointing";
import { SolvingProgress } from "../../../board/SolvingProgress";
import { stageSpecOf } from "../../../board/stages";
import { Zoom } from "../../../board/Zoom";
import { solvedOnShow } from "../../../document/selectors";
import { type Option, Segments, Select } from "../../../ui/Choice";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { DataSets } from "../../influence";
import { chooseInput, failingOnShow, inputNameOf, openInAnalyse } from "../inputs";
import { stagedOf } from "../replay/recording";
import { chooseReplayView, contrastOnShow, positionOf } from "../replay/watching";
import type { InputName } from "../solution";
import { isByHand } from "../toolchain";
import { Finding } from "./Finding";
import { type Cells, Holdings } from "./Holdings";
import { ReplayBoards } from "./ReplayBoards";

const INPUTS: Option<InputName>[] = [
  { value: "failing", label: "Failing input", shortLabel: "Failing" },
  { value: "sample", label: "Sample" },
  { value: "mine", label: "My board" },
];

function Show() {
  const { send } = usePage();
  const views = useSelect(stagedOf)?.replay.views;
  const view = useSelect((state) => positionOf(state)?.view);
  const last = useSelect(contrastOnShow) ? "A mistake that fits" : "The board alone";
  if (!views) return null;
  const options = [...views.map((value) => ({ value, label: value.title })), { value: undefined, label: last }];
  return <Select label="Show" options={options} value={view} onChange={(to) => send(chooseReplayView, to)} />;
}

function Controls() {
  const { send } = usePage();
  const { Tools } = useSelect(stageSpecOf);
  const canRun = !useSelect(isByHand);
  const options = INPUTS.slice(useSelect(failingOnShow) ? 0 : 1);
  const name = useSelect(inputNameOf);
  const isEditing = useSelect(toolInHand) !== "inspect";
  return (
    <div class="row controls">
      {isEditing && <Tools />}
      {!isEditing && canRun && (
        <Segments label="Input" options={options} value={name} onChange={(to) => send(chooseInput, to)} />
      )}
      {(canRun || isEditing || name === "mine") && (
        <Button kind="quiet" onClick={() => send(chooseTool, isEditing ? "inspect" : "piece")}>
          {isEditing ? "Done" : "Edit"}
        </Button>
      )}
      {isEditing || (
        <div class="row end">
          <Button kind="quiet" onClick={() => send(openInAnalyse)}>
            Open in Analyse
          </Button>
          <Show />
        </div>
      )}
    </div>
  );
}

function InputBoard() {
  const isEditing = useSelect(toolInHand) !== "inspect";
  const known = useSelect(contrastOnShow);
  const scene = useSelect((state) => solvedOnShow(state)?.scene);
  const camera = useSelect(cameraOf) ?? undefined;
  const { Bar, stage } = useSelect(stageSpecOf);
  const contrast = isEditing ? undefined : known;
  const after = contrast?.mover ? ` · after one move by player ${contrast.mover}` : "";
  const side = (label: string, cells: Cells) =>
    scene && <Holdings label={label} scene={scene} cells={cells} cameraFor={() => camera} />;
  return (
    <>
      <div class="boards">
        {contrast && (
          <figure>
            <figcaption>As your program behaves</figcaption>
            <div class="stage">
              {side("Board as your program behaves", { codes: contrast.actual, wrong: contrast.cells })}
            </div>
          </figure>
        )}
        <figure key="rules">
          <figcaption>By the rules{after}</figcaption>
          <div class="stage">
            {contrast?.mover ? side("Board", { codes: contrast.right }) : <BoardCanvas />}
            {!contrast && <Zoom />}
            <SolvingProgress />
          </div>
        </figure>
      </div>
      {stage === "influence" && <DataSets />}
      <Caption>{contrast?.earliest?.sentence}</Caption>
      {Bar && <Bar />}
    </>
  );
}

export function Boards() {
  const isReplaying = useSelect((state) => positionOf(state)?.view !== undefined);
  return (
    <>
      <Controls />
      {isReplaying ? <ReplayBoards /> : <InputBoard />}
      <Finding />
    </>
  );
}

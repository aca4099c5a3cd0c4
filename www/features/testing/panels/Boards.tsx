// The input on show as a board, beside the program's own if that is known.

import { BoardCanvas } from "../../../board/BoardCanvas";
import { Caption } from "../../../board/Caption";
import { toolInHand } from "../../../board/options";
import { chooseTool } from "../../../board/pointing";
import { SolvingProgress } from "../../../board/SolvingProgress";
import { stageSpecOf } from "../../../board/stages";
import { Zoom } from "../../../board/Zoom";
import { pictureLacks, studyOnShow } from "../../../document/selectors";
import type { Contrast } from "../../../engine/bindings";
import type { State } from "../../../store/state";
import { type Option, Segments } from "../../../ui/Choice";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { DataSets } from "../../influence";
import { contrastIn } from "../checking";
import { chooseInput, failingOnShow, inputNameOf, openInAnalyse } from "../inputs";
import { runOnShow } from "../runs";
import type { InputName } from "../solution";
import { isByHand } from "../toolchain";
import { Holdings } from "./Holdings";

const INPUTS: Option<InputName>[] = [
  { value: "failing", label: "Failing input", shortLabel: "Failing" },
  { value: "sample", label: "Sample" },
  { value: "mine", label: "My board" },
];

function Controls() {
  const { send } = usePage();
  const { Tools } = useSelect(stageSpecOf);
  const canRun = !useSelect(isByHand);
  const hasFailed = useSelect(failingOnShow) !== undefined;
  const name = useSelect(inputNameOf);
  const isEditing = useSelect(toolInHand) !== "inspect";
  const options = INPUTS.slice(hasFailed ? 0 : 1);
  return (
    <div class="row controls">
      {isEditing ? (
        <Tools />
      ) : (
        canRun && <Segments label="Input" options={options} value={name} onChange={(to) => send(chooseInput, to)} />
      )}
      <div class="row end">
        {isEditing || (
          <Button kind="quiet" onClick={() => send(openInAnalyse)}>
            Open in Analyse
          </Button>
        )}
        {(canRun || name === "mine") && (
          <Button onClick={() => send(chooseTool, isEditing ? "inspect" : "piece")}>
            {isEditing ? "Done" : "Edit"}
          </Button>
        )}
      </div>
    </div>
  );
}

/** From a grid that the program printed, or from a known mistake that gives its output. */
function contrastOnShow(state: State): Contrast | undefined {
  const { diagnosis } = (inputNameOf(state) === "failing" && !runOnShow(state) && failingOnShow(state)?.evidence) || {};
  const isItsBoard = diagnosis?.dataSet === studyOnShow(state)?.dataSet && !pictureLacks(state).change;
  return diagnosis && isItsBoard ? contrastIn(diagnosis) : undefined;
}

export function Boards() {
  const contrast = useSelect(contrastOnShow);
  const after = contrast?.mover ? ` · after one move by player ${contrast.mover}` : "";
  const { Bar, stage } = useSelect(stageSpecOf);
  return (
    <>
      <Controls />
      <div class="boards">
        {contrast && (
          <figure>
            <figcaption>As your program behaves</figcaption>
            <div class="stage">
              <Holdings label="Board as your program behaves" codes={contrast.actual} wrong={contrast.cells} />
            </div>
          </figure>
        )}
        <figure key="rules">
          <figcaption>By the rules{after}</figcaption>
          <div class="stage">
            {contrast?.mover ? <Holdings label="Board" codes={contrast.right} /> : <BoardCanvas />}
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

import { openFiles } from "../../../document/intake";
import { fieldPlaces } from "../../../document/pasting";
import { pictureLacks } from "../../../document/selectors";
import { isRunning } from "../../../store/jobs";
import { chooseFile } from "../../../ui/files";
import { usePage, useSelect } from "../../../ui/page";
import { Button, Fold, Problem } from "../../../ui/Section";
import { capitalised, counted } from "../../../ui/words";
import {
  checkOf,
  chooseCause,
  contrastOf,
  diagnoseJob,
  diagnosisOf,
  differenceOf,
  firstDifferenceOf,
  isCheckOpen,
  pastedRunOf,
  setChecking,
  setOutput,
  showDifference,
} from "../checking";
import { solutionOf } from "../solution";

function Causes() {
  const { send } = usePage();
  const diagnosis = useSelect(diagnosisOf);
  const contrast = useSelect(contrastOf);
  const chosen = useSelect((state) => checkOf(state).cause);
  const isLooking = useSelect((state) => isRunning(state, diagnoseJob));
  if (!diagnosis) return isLooking && <p class="hint">Looking for a cause…</p>;
  const { facts, causes, shortfall, printedGrid } = diagnosis;
  const after = contrast?.mover ? `, after player ${contrast.mover}'s best move` : "";
  return (
    <>
      {facts.map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {causes.length > 1 && <p>Each of these mistakes gives exactly your output:</p>}
      {causes.map(({ sentence }, index) =>
        causes.length === 1 ? (
          <p key={sentence}>{sentence}</p>
        ) : (
          <label key={sentence} class="row check">
            <input type="radio" name="cause" checked={chosen === index} onChange={() => send(chooseCause, index)} />
            {sentence}
          </label>
        ),
      )}
      {contrast && contrast.cells.length > 0 && (
        <p>
          The board marks {counted(contrast.cells.length, "cell")} that {printedGrid ? "your grid" : "this mistake"}{" "}
          gives to someone else{after}. {contrast.earliest?.sentence}
        </p>
      )}
      {shortfall && <p>{shortfall}</p>}
    </>
  );
}

function Findings() {
  const { send } = usePage();
  const found = useSelect(firstDifferenceOf);
  const isOnShow = useSelect(differenceOf) !== undefined;
  const isEarlier = useSelect((state) => pictureLacks(state).text);
  const verdict = useSelect((state) => pastedRunOf(state)?.verdict);
  if (found === undefined && !verdict) return null;
  if (isEarlier)
    return <p class="hint">The text in Board input has not been accepted, so there is no answer to check against.</p>;
  if (!found && !verdict) return <p class="success">Your output is right.</p>;
  const finding = found === null ? "The output itself is right." : found && capitalised(found.message);
  return (
    <Problem>
      <p>
        <b>{[verdict, finding].filter(Boolean).join(" ")}</b>
      </p>
      <Causes />
      {found && !isOnShow && <Button onClick={() => send(showDifference)}>Show that data set</Button>}
    </Problem>
  );
}

export default function Check() {
  const { send } = usePage();
  const isOpen = useSelect(isCheckOpen);
  const output = useSelect((state) => (pastedRunOf(state) ?? solutionOf(state)).output ?? "");
  return (
    <Fold
      title="Check my program's output"
      isOpen={isOpen}
      onToggle={(opens) => opens !== isOpen && send(setChecking, opens)}
    >
      <p class="hint">Against the answer for the board on show.</p>
      <textarea
        class="code"
        aria-label="Your program's output"
        placeholder="Paste or drop what your program printed"
        rows={3}
        spellcheck={false}
        {...fieldPlaces("outputCaret", "outputBox")}
        value={output}
        onInput={(event) => send(setOutput, event.currentTarget.value)}
      />
      <Button kind="quiet" onClick={() => chooseFile((file) => send(openFiles, [file], "outputBox"))}>
        Open an output file
      </Button>
      <div aria-live="polite">
        <Findings />
      </div>
    </Fold>
  );
}

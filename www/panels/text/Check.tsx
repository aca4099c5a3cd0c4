import { checked, chosenCause, difference, isChecking, output, showDifference } from "../../document/checking";
import { chooseFile, readFile } from "../../document/sharing";
import { Button, Fold, Problem } from "../controls/Section";
import { capitalised, counted } from "../controls/words";

async function takeFile(file: File): Promise<void> {
  output.value = (await readFile(file)) ?? output.value;
}

function takeDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void takeFile(file);
}

function Findings() {
  if (!checked.value) return null;
  const { difference: found, causes } = checked.value;
  if (!found) return <p class="success">Your output is right.</p>;
  const marked = causes[chosenCause.value]?.cells.length ?? 0;
  const choose = (index: number) => {
    chosenCause.value = index;
    showDifference();
  };
  return (
    <Problem>
      <p>
        <b>{capitalised(found.message)}</b>
      </p>
      {causes.length > 0 && (
        <p>{causes.length === 1 ? "Likely cause:" : "Each of these mistakes gives exactly your output:"}</p>
      )}
      {causes.map(({ sentence }, index) =>
        causes.length === 1 ? (
          <p key={sentence}>{capitalised(sentence)}</p>
        ) : (
          <label key={sentence} class="row check">
            <input type="radio" name="cause" checked={chosenCause.value === index} onChange={() => choose(index)} />
            {capitalised(sentence)}
          </label>
        ),
      )}
      {difference.value && marked > 0 && (
        <p>The board marks {counted(marked, "cell")} that this mistake gives to someone else.</p>
      )}
      {!difference.value && <Button onClick={showDifference}>Show that data set</Button>}
    </Problem>
  );
}

export function Check() {
  const toggle = (isOpen: boolean) => {
    isChecking.value = isOpen;
  };
  return (
    <Fold title="Check my program's output" onToggle={toggle}>
      <textarea
        class="code"
        aria-label="Your program's output"
        placeholder="Paste or drop what your program printed"
        rows={3}
        spellcheck={false}
        value={output.value}
        onInput={(event) => {
          output.value = event.currentTarget.value;
        }}
        onDrop={takeDrop}
      />
      <Button kind="quiet" onClick={() => chooseFile(takeFile)}>
        Open an output file
      </Button>
      <div aria-live="polite">
        <Findings />
      </div>
    </Fold>
  );
}

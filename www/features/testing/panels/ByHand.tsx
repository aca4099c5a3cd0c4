// The exchange of inputs and outputs in a test by hand, and the command that does the same.

import { useEffect, useRef } from "preact/hooks";
import { fieldPlaces } from "../../../document/pasting";
import { gameOnShow } from "../../../document/view";
import type { TestProgress } from "../../../engine/bindings";
import { copy } from "../../../ui/clipboard";
import { downloadText } from "../../../ui/files";
import { usePage, useSelect } from "../../../ui/page";
import { Button, Section } from "../../../ui/Section";
import { restartByHand, submitOutput, takeBackOutput, tellByHand, testByHandOnShow } from "../by-hand";
import { setSolution, solutionOf } from "../solution";
import { Printed } from "./Printed";

function titleOf({ activity, done, total }: TestProgress): string {
  return total > 0 ? `${activity} ${done + 1} of ${total}` : activity;
}

function Exchange({ input, progress, canGoBack }: { input: string; progress: TestProgress; canGoBack: boolean }) {
  const { send, store } = usePage();
  const output = useSelect((state) => solutionOf(state).nextOutput);
  const copyButton = useRef<HTMLDivElement>(null);
  // The last input's controls have gone, and the keyboard's focus with them.
  useEffect(() => {
    if (canGoBack) copyButton.current?.querySelector("button")?.focus();
  }, []);
  // Wherever the output was pasted, Ctrl+Enter can then send it.
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (output) box.current?.focus();
  }, [output]);
  return (
    <div class="exchange">
      <h2>{titleOf(progress)}</h2>
      <p class="hint">
        {progress.remark && <strong role="status">{progress.remark} </strong>}
        Run your program on this input, and paste what it prints.
      </p>
      <Printed label="Input">{input}</Printed>
      <div ref={copyButton} class="row">
        <Button onClick={() => copy(store, input, "Input copied.")}>Copy</Button>
        <Button onClick={() => downloadText("input", input)}>Download</Button>
      </div>
      <textarea
        ref={box}
        class="code"
        aria-label="Output for this input"
        placeholder="Paste what your program printed"
        rows={4}
        spellcheck={false}
        {...fieldPlaces("outputCaret", "outputBox")}
        value={output}
        onInput={(event) => send(setSolution, { nextOutput: event.currentTarget.value })}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && send(submitOutput)}
      />
      <div class="row wraps">
        <Button kind="primary" onClick={() => send(submitOutput)}>
          Test
        </Button>
        <Button onClick={() => send(tellByHand, "crashed")}>It crashed</Button>
        <Button onClick={() => send(tellByHand, "timedOut")}>It did not finish</Button>
        {canGoBack && (
          <Button kind="quiet" onClick={() => send(takeBackOutput)}>
            Take back the last output
          </Button>
        )}
      </div>
    </div>
  );
}

export function ByHand() {
  const { send } = usePage();
  const test = useSelect(testByHandOnShow);
  const game = useSelect(gameOnShow);
  if (!test) return null;
  const { request, progress } = test.step;
  if (request) {
    const canGoBack = test.runsTaken > 0;
    return (
      <Exchange
        key={`${game} ${request.id} ${request.input}`}
        input={request.input}
        progress={progress}
        canGoBack={canGoBack}
      />
    );
  }
  return (
    <div class="row wraps">
      <Button kind="primary" onClick={() => send(restartByHand)}>
        Test again
      </Button>
      <Button kind="quiet" onClick={() => send(takeBackOutput)}>
        Take back the last output
      </Button>
    </div>
  );
}

export function Command() {
  const { store } = usePage();
  const command = `landgrab stress ${useSelect(gameOnShow)} -- Main.java`;
  const button = (
    <Button kind="quiet" onClick={() => copy(store, command, "Command copied.")}>
      Copy the command
    </Button>
  );
  return (
    <Section title="Or in a terminal" aside={button}>
      <Printed label="Command">{command}</Printed>
      <p class="notes">
        After the two dashes goes your source file, or any command that runs your program. That also tests large inputs,
        time and memory.
      </p>
    </Section>
  );
}

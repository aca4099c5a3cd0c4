// Testing a program that the page cannot run: the user takes each input to it, and brings its output back.

import { useEffect, useRef, useState } from "preact/hooks";
import { textOf } from "../../../document/intake";
import { gameOnShow } from "../../../document/view";
import type { RunOutcome, TestProgress } from "../../../engine/bindings";
import { copy } from "../../../ui/clipboard";
import { downloadText } from "../../../ui/files";
import { warn } from "../../../ui/notices";
import { usePage, useSelect } from "../../../ui/page";
import { Button, Section } from "../../../ui/Section";
import { restartByHand, takeBackPaste, tellByHand, testByHandOnShow } from "../test-actions";
import { useIntake } from "./intake";
import { Printed } from "./Verdict";

function titleOf({ activity, done, total }: TestProgress): string {
  return total > 0 ? `Input ${done + 1} of ${total}` : activity;
}

function Exchange({ input, progress, canGoBack }: { input: string; progress: TestProgress; canGoBack: boolean }) {
  const { send, store } = usePage();
  const [output, setOutput] = useState("");
  const copyButton = useRef<HTMLDivElement>(null);
  // The last input's controls have gone, and the keyboard's focus with them.
  useEffect(() => {
    if (canGoBack) copyButton.current?.querySelector("button")?.focus();
  }, []);
  const box = useRef<HTMLTextAreaElement>(null);
  useIntake(".exchange textarea", (arrival) => {
    if (arrival instanceof File) textOf(arrival).then(setOutput, () => send(warn, "That file was not opened."));
    else setOutput(arrival);
    box.current?.focus();
  });
  const tell = (ending: RunOutcome["ending"]) => send(tellByHand, { ending, output });
  return (
    <div class="exchange">
      <h2>{titleOf(progress)}</h2>
      <p class="hint">Run your program on this input, and paste what it prints.</p>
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
        data-keeps-pastes
        value={output}
        onInput={(event) => setOutput(event.currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && tell({ kind: "exited" })}
      />
      <div class="row wraps">
        <Button kind="primary" onClick={() => tell({ kind: "exited" })}>
          Test
        </Button>
        <Button onClick={() => tell({ kind: "crashed", how: "crashed" })}>It crashed</Button>
        <Button onClick={() => tell({ kind: "timedOut" })}>It did not finish</Button>
        {canGoBack && (
          <Button kind="quiet" onClick={() => send(takeBackPaste)}>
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
  if (!test?.step) return null;
  const { request, progress } = test.step;
  if (request) {
    const canGoBack = test.request.outcomes.length > 0;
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
      <Button kind="quiet" onClick={() => send(takeBackPaste)}>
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

// The input, the right answer and what the program printed, side by side.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Answer } from "../../../document/panels/Answer";
import { BoardInput } from "../../../document/panels/BoardInput";
import { Inputs } from "../../../document/panels/Inputs";
import type { MarkedOutput, RunOutcome } from "../../../engine/bindings";
import { useSelect, useSteady } from "../../../ui/page";
import { Section } from "../../../ui/Section";
import { formatNumber } from "../../../ui/words";
import { isCheckOpen } from "../checking";
import { failingOnShow, inputNameOf } from "../inputs";
import { attemptOnShow, markedOutputOf, runOnShow } from "../runs";
import { solutionOf } from "../solution";
import { isByHand } from "../toolchain";
import Check from "./Check";
import { Printed } from "./Printed";
import { Progress } from "./Progress";
import { wordingOf } from "./Verdict";

const MAX_SHOWN_LENGTH = 10_000;

/** The end of a long output is as likely to matter as its beginning. */
function shortened(text: string): string {
  const half = MAX_SHOWN_LENGTH / 2;
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text;
}

function summaryOf({ ending, millis = 0 }: RunOutcome, marked: MarkedOutput | undefined): string {
  switch (ending.kind) {
    case "exited":
      if (!marked) return "";
      return marked.difference ? `Wrong. ${marked.difference}` : `Right, in ${formatNumber(Math.ceil(millis))} ms.`;
    case "crashed":
      return `Crash. The program ${ending.how}.`;
    case "timedOut":
      return `Stopped after ${Math.round(millis / 1000)} s, still running.`;
    case "flooded":
      return "Stopped after printing over 1 MiB.";
    case "unsupported":
      return `Not run. ${ending.reason}`;
    case "tooNarrow":
      return `Not judged. Line ${ending.line} needs more than the 32 bits that long and size_t have in this page.`;
    case "undefined":
      return "Not run.";
  }
}

/** What came of Run, in a line. */
function RunSummary() {
  const run = useSelect(runOnShow);
  const marked = useSelect(markedOutputOf);
  const hasChanged = useSelect(solutionOf).code !== run?.program.code;
  const result = run?.result;
  const wording = run && result && result.kind !== "ran" && wordingOf(result, run.program.language, "Not run");
  const isRight = result?.kind === "ran" && result.outcome.ending.kind === "exited" && marked && !marked.difference;
  return (
    <div class="run-summary">
      {run && !result && <Progress status={run} />}
      <output aria-label="Result of the run" class={isRight ? "success" : undefined}>
        {result?.kind === "ran" && summaryOf(result.outcome, marked)}
        {wording && [wording.headline, wording.finding, ...wording.lines].filter(Boolean).join(" ")}
        {result && hasChanged && <em class="hint"> The code has changed since.</em>}
      </output>
      {result && "errors" in result && result.errors && <Printed label="Compiler's errors">{result.errors}</Printed>}
    </div>
  );
}

function YourOutput() {
  const attempt = useSteady(attemptOnShow);
  const marked = useSelect(markedOutputOf);
  const spans = marked?.spans ?? [{ text: attempt?.output ?? "", mark: "right" }];
  // A judge counts debug prints against a program, but Run is where they belong.
  const classOf = (mark: string) => (mark === "extra" && !attempt?.isRun ? "wrong" : mark);
  return (
    <Section title="Your output">
      <output
        class="code"
        aria-label="Your output"
        data-empty={attempt ? "nothing" : "Press Run"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        {attempt?.output &&
          spans.map(({ text, mark }, index) =>
            classOf(mark) === "wrong" ? (
              <mark key={index}>{shortened(text)}</mark>
            ) : (
              <span key={index} class={mark}>
                {shortened(text)}
              </span>
            ),
          )}
      </output>
    </Section>
  );
}

function Text({ label, text }: { label: string; text: string | undefined }) {
  const box = useRef<HTMLPreElement>(null);
  // A traceback ends with what matters.
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  if (!text) return null;
  return (
    <Section title={label}>
      <Printed label={label} box={box}>
        {shortened(text)}
      </Printed>
    </Section>
  );
}

export function Texts() {
  const attempt = useSteady(attemptOnShow);
  const evidence = useSelect((state) =>
    inputNameOf(state) === "failing" ? failingOnShow(state)?.evidence : undefined,
  );
  const isChecking = useSelect(isCheckOpen);
  const canRun = !useSelect(isByHand);
  return (
    <div class="texts">
      <Inputs />
      {(canRun || attempt || isChecking) && (
        <div class="columns">
          <BoardInput title={evidence ? `Input · ${evidence.extent}` : "Input"} />
          <Answer title="Right answer" />
          {isChecking || <YourOutput />}
          <Text label="When run again" text={attempt?.isRun ? undefined : evidence?.otherActual} />
        </div>
      )}
      <Text label="Standard error" text={attempt?.errors} />
      {canRun && <RunSummary />}
      {(isChecking || !canRun) && <Check />}
    </div>
  );
}

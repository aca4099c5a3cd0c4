// What came of the test, in words.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TestReport } from "../../../engine/bindings";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import type { Runnable, TestResult } from "../runner/types";
import { isOutdated, reportOnShow, startTest, testOnShow } from "../test-actions";

const PLAIN_LONG = /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)/;
const OTHER_COMPILER =
  "The compiler here is Clang. If your judge's accepts the program, Another language shows two other ways to test it.";

interface Wording {
  tone: "good" | "bad" | "neutral";
  headline: string;
  lines: (string | undefined)[];
}

function wordingOfReport({
  verdict,
  headline,
  finding,
  detail,
  rule,
  notes,
  warnings,
  evidence,
  tally,
}: TestReport): Wording {
  if (!evidence) {
    return {
      tone: verdict === "no-difference" ? "good" : "neutral",
      headline,
      lines: [`${tally} ${detail}`, ...warnings, ...notes],
    };
  }
  const likeness = evidence.diagnosis.causes[0]?.sentence;
  // The two outputs stand side by side below, which says the same.
  const happened = evidence.difference ? undefined : detail;
  return {
    tone: "bad",
    headline: `${headline} ${finding}`,
    lines: [happened, [likeness, rule?.hint].filter(Boolean).join(" "), notes.join(" ")],
  };
}

function wordingOf(result: TestResult, language: Runnable | undefined): Wording {
  switch (result.kind) {
    case "report":
      return wordingOfReport(result.report);
    case "uncompilable":
      return { tone: "bad", headline: "Compile error.", lines: [language === "cpp" ? OTHER_COMPILER : undefined] };
    case "beyond": {
      const advice =
        "That is a limit of this page, not a bug in your program. Another language shows two other ways to test it.";
      return { tone: "neutral", headline: `Not tested. ${result.reason}`, lines: [advice] };
    }
    case "failed":
      return { tone: "neutral", headline: `Not tested: ${result.reason}.`, lines: ["Your program is not at fault."] };
    case "stopped":
      return { tone: "neutral", headline: "Stopped.", lines: [] };
  }
}

export function Printed({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not keep the text's own lines
    <pre class="code" role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}

export function Verdict() {
  const { send, media } = usePage();
  const test = useSelect(testOnShow);
  const report = useSelect(reportOnShow);
  const hasChanged = useSelect(isOutdated);
  const result = report ? ({ kind: "report", report } as const) : test?.result;
  const wording = result && wordingOf(result, test?.request.language);
  const box = useRef<HTMLOutputElement>(null);
  // On a phone the button is a screen away.
  useEffect(() => {
    if (media.isNarrow.value && test) box.current?.scrollIntoView({ block: "center" });
  }, [test?.request, test?.result]);
  return (
    <>
      <output ref={box} class={`verdict ${wording?.tone ?? ""}`} aria-label="Verdict">
        {wording && (
          <>
            <b>{wording.headline} </b>
            {wording.lines.map((line) => line && <span key={line}>{line} </span>)}
            {test?.badIndex && <span>A checked build of it stops on this input: {test.badIndex}. </span>}
            {report?.evidence && test?.request.language === "cpp" && PLAIN_LONG.test(test.request.code) && (
              <span>Here long has 32 bits, and on some judges 64. If the program needs them, write long long. </span>
            )}
            {hasChanged && <em>The code has changed since this test.</em>}
          </>
        )}
      </output>
      {result?.kind === "uncompilable" && <Printed label="Compiler's errors">{result.errors}</Printed>}
      {result?.kind === "failed" && (
        <div class="row">
          <Button onClick={() => send(startTest)}>Try again</Button>
        </div>
      )}
    </>
  );
}

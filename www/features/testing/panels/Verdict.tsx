// What came of the test, in words.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TestReport } from "../../../engine/bindings";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import type { Runnable, TestResult } from "../runner/types";
import { isOutdated, reportOnShow, startTest, testOnShow } from "../test-actions";

const OTHER_COMPILER =
  "The compiler here is Clang. If your judge's accepts the program, Another language shows two other ways to test it.";

interface Wording {
  tone: "good" | "bad" | "neutral";
  headline: string;
  lines: (string | undefined)[];
  warnings?: string[];
}

const OUR_LIMIT =
  "That may be a limit of this page, not a bug in your program. Another language shows two other ways to test it.";

function wordingOfReport(report: TestReport): Wording {
  const { verdict, headline, finding, detail, hint, notes, warnings, evidence, tally, failedRules } = report;
  if (verdict === "not-tested")
    return { tone: "neutral", headline: `${headline} ${detail}`, lines: [...notes, OUR_LIMIT] };
  if (!evidence) return { tone: "good", headline, lines: [`${tally} ${detail}`, ...notes], warnings };
  const likeness = evidence.diagnosis.causes[0]?.sentence;
  // The two outputs stand side by side below, which says the same.
  const happened = evidence.difference ? undefined : detail;
  const others = failedRules.length > 1 ? ["Later rules fail too, perhaps for the same cause."] : [];
  return {
    tone: "bad",
    headline: `${headline} ${finding}`,
    lines: [happened, [likeness, hint].filter(Boolean).join(" "), [...notes, ...others].join(" ")],
  };
}

function wordingOf(result: TestResult, language: Runnable | undefined): Wording {
  switch (result.kind) {
    case "report":
      return wordingOfReport(result.report);
    case "uncompilable":
      return { tone: "bad", headline: "Compile error.", lines: [language === "cpp" ? OTHER_COMPILER : undefined] };
    case "beyond":
      return { tone: "neutral", headline: `Not tested. ${result.reason}`, lines: [OUR_LIMIT] };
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
            {wording.warnings?.map((warning) => (
              <span key={warning}>
                <strong>Warning:</strong> {warning}{" "}
              </span>
            ))}
            {hasChanged && <em>The code has changed since this test.</em>}
          </>
        )}
      </output>
      {result && "errors" in result && result.errors && <Printed label="Compiler's errors">{result.errors}</Printed>}
      {result?.kind === "failed" && (
        <div class="row">
          <Button onClick={() => send(startTest)}>Try again</Button>
        </div>
      )}
    </>
  );
}

// What came of the test, in words. Before that, an invitation or how far it has come.

import { useEffect, useRef } from "preact/hooks";
import { GAME_NAMES } from "../../../document/doc";
import { gameOnShow } from "../../../document/view";
import type { TestReport } from "../../../engine/bindings";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { startTest, tryExample } from "../actions";
import { ruleLinksOf } from "../extensions";
import { WRONG_EXAMPLES } from "../runner/programs";
import type { NotRun, Runnable } from "../runner/types";
import { solutionOf } from "../solution";
import { isOutdated, reportOnShow, testOnShow } from "../tests";
import { isByHand, megabytesToFetch } from "../toolchain";
import { Printed } from "./Printed";
import { Progress } from "./Progress";

const OTHER_COMPILER =
  "The compiler here is Clang. If your judge's accepts the program, Another language shows two other ways to test it.";

interface Wording {
  tone: "good" | "bad" | "neutral";
  headline: string;
  finding?: string;
  lines: (string | undefined)[];
  warnings?: string[];
}

const OUR_LIMIT =
  "That may be a limit of this page, not a bug in your program. Another language shows two other ways to test it.";

function wordingOfReport(report: TestReport): Wording {
  const { verdict, headline, finding, detail, hint, notes, warnings, evidence, tally, failedRules } = report;
  if (verdict === "not-tested") return { tone: "neutral", headline, finding: detail, lines: [...notes, OUR_LIMIT] };
  if (!evidence) return { tone: "good", headline, lines: [`${tally} ${detail}`, ...notes], warnings };
  const likeness = evidence.diagnosis.causes[0]?.sentence;
  // The two outputs stand side by side, which says the same.
  const happened = evidence.difference ? undefined : detail;
  // With no rule kept, only the tally tells that the rules were not tried, as after an edit.
  const untried = report.checklist.some(({ state }) => state === "kept") ? [] : [tally];
  const others = failedRules.length > 1 ? ["Later rules fail too, perhaps for the same cause."] : untried;
  return {
    tone: "bad",
    headline,
    finding,
    lines: [happened, [likeness, hint].filter(Boolean).join(" "), [...notes, ...others].join(" ")],
  };
}

export function wordingOf(result: NotRun, language: Runnable, notDone = "Not tested"): Wording {
  switch (result.kind) {
    case "uncompilable":
      return { tone: "bad", headline: "Compile error.", lines: [language === "cpp" ? OTHER_COMPILER : undefined] };
    case "beyond":
      return { tone: "neutral", headline: `${notDone}.`, finding: result.reason, lines: [OUR_LIMIT] };
    case "failed":
      return { tone: "neutral", headline: `${notDone}: ${result.reason}.`, lines: ["Your program is not at fault."] };
    case "stopped":
      return { tone: "neutral", headline: "Stopped.", lines: [] };
  }
}

function Invitation() {
  const { send } = usePage();
  const { language, code } = useSelect(solutionOf);
  const game = useSelect(gameOnShow);
  const canRun = !useSelect(isByHand);
  const examples = WRONG_EXAMPLES[game];
  const megabytes = useSelect(megabytesToFetch);
  const replacesNothing = !/\S/.test(code) || Object.values(examples).includes(code);
  return (
    <div class="invitation">
      <h2>Find the bug in your {GAME_NAMES[game]} solution</h2>
      <p class="hint">
        {canRun
          ? "Test tries your program against the rules one at a time, then on random and full-size boards. Run tries it on the board below."
          : "Each input holds boards for many rules. The first failure appears here, on a board small enough to follow."}
      </p>
      {canRun && language !== "other" && replacesNothing && (
        <div class="row">
          <Button onClick={() => send(tryExample, examples[language])}>Try a wrong example</Button>
          {megabytes > 0 && <small>{megabytes} MB to fetch, once</small>}
        </div>
      )}
    </div>
  );
}

export function Verdict() {
  const { send, media } = usePage();
  const test = useSelect(testOnShow);
  const report = useSelect(reportOnShow);
  const hasChanged = useSelect(isOutdated);
  const links = useSelect(ruleLinksOf);
  const notRun = test?.result?.kind === "report" ? undefined : test?.result;
  const wording = report ? wordingOfReport(report) : test && notRun && wordingOf(notRun, test.request.language);
  const [rule] = report?.failedRules ?? [];
  const box = useRef<HTMLDivElement>(null);
  // On a phone the button is a screen away.
  useEffect(() => {
    if (media.isNarrow.value && test) box.current?.scrollIntoView({ block: "start" });
  }, [test?.request, test?.result]);
  return (
    <div ref={box} class="heading">
      <output class={`verdict ${wording?.tone ?? ""}`} aria-label="Verdict">
        {wording && (
          <>
            <b>
              <span class="headline">{wording.headline}</span> {wording.finding}{" "}
            </b>
            <span class="hint">{wording.lines.filter(Boolean).join(" ")} </span>
            {wording.warnings?.map((warning) => (
              <span key={warning}>
                <strong>Warning:</strong> {warning}{" "}
              </span>
            ))}
            {hasChanged && <em class="hint">The code has changed since this test.</em>}
          </>
        )}
      </output>
      {rule && links.map((Link, index) => <Link key={index} rule={rule} />)}
      {!wording && (test ? <Progress status={test} /> : <Invitation />)}
      {notRun && "errors" in notRun && notRun.errors && <Printed label="Compiler's errors">{notRun.errors}</Printed>}
      {notRun?.kind === "failed" && <Button onClick={() => send(startTest)}>Try again</Button>}
    </div>
  );
}

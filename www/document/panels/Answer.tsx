import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Study } from "../../engine/bindings";
import { copy } from "../../ui/clipboard";
import { usePage, useSelect, useSteady } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { capitalised } from "../../ui/words";
import { pictureLacks, studyOnShow } from "../selectors";

/** Past this many characters, small blocks would be too many. */
const LONG_ANSWER = 20_000;

/** The first line of the data set on show. */
function lineOnShow({ scoreTable, dataSet }: Study): number {
  return scoreTable.scores.slice(0, dataSet).reduce((lines, players) => lines + players.length + 1, 0);
}

export function Answer({ title = "Answer" }: { title?: string }) {
  const { store } = usePage();
  const study = useSelect(studyOnShow);
  const lacks = useSteady(pictureLacks);
  const isEarlier = study !== undefined && (lacks.change || lacks.text || lacks.bestMoves);
  const answer = study?.answer ?? "";
  const line = study ? lineOnShow(study) : 0;
  // The browser lays out only the blocks that have changed and are in sight.
  const blockLines = answer.length > LONG_ANSWER ? 1000 : 25;
  const blocks = useMemo(() => answer.match(new RegExp(`(?:.*\\n){1,${blockLines}}`, "g")) ?? [], [answer]);
  const box = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    box.current?.scrollTo(0, line * Number.parseFloat(getComputedStyle(box.current).lineHeight));
  }, [line]);
  const actions = (
    <>
      {isEarlier && <span class="hint">for the earlier board</span>}
      <Button
        kind="quiet"
        onClick={() => copy(store, answer, isEarlier ? "The earlier board's answer was copied." : "Answer copied.")}
      >
        Copy<span class="unseen"> the output</span>
      </Button>
    </>
  );
  return (
    <Section title={title} aside={actions}>
      <output
        ref={box}
        class={isEarlier ? "code behind" : "code"}
        aria-label="Answer"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, and the keyboard must reach it
        tabIndex={0}
        style={{ "--block-lines": blockLines }}
      >
        {blocks.length > 1 ? blocks.map((block, index) => <span key={index}>{block}</span>) : answer}
      </output>
      {study?.disagreement && !isEarlier && <p class="problem">{capitalised(study.disagreement)}</p>}
    </Section>
  );
}

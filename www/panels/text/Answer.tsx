import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { copy } from "../../document/sharing";
import { progress, refusal, shown } from "../../document/studies";
import { Button, Section } from "../controls/Section";

const isSolving = computed(() => progress.value !== null);
const answer = computed(() => shown.value?.study.answer ?? "");
/** The browser lays out only the blocks in sight, which matters with 100,000 data sets. */
const blocks = computed(() => answer.value.match(/(?:.*\n){1,1000}/g) ?? []);

/** The first line of the data set on show. */
const lineOnShow = computed(() => {
  const { scores = [], dataSet = 0 } = shown.value?.study ?? {};
  return scores.slice(0, dataSet).reduce((lines, players) => lines + players.length + 1, 0);
});

export function Answer() {
  const box = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    box.current?.scrollTo(0, lineOnShow.value * Number.parseFloat(getComputedStyle(box.current).lineHeight));
  }, [lineOnShow.value]);
  const isBehind = refusal.value !== undefined || isSolving.value;
  const actions = (
    <>
      {isBehind && <span class="hint">for the earlier board</span>}
      <Button kind="quiet" onClick={() => copy(answer.value, "Answer copied.")}>
        Copy<span class="unseen"> the output</span>
      </Button>
    </>
  );
  return (
    <Section title="Answer" aside={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, and the keyboard must reach it */}
      <output ref={box} class={isBehind ? "code behind" : "code"} aria-label="Answer" tabIndex={0}>
        {blocks.value.length > 1 ? blocks.value.map((block, index) => <span key={index}>{block}</span>) : answer.value}
      </output>
    </Section>
  );
}

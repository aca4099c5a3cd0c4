import { computed } from "@preact/signals";
import { copy } from "../../document/sharing";
import { refusal, shown } from "../../document/studies";
import { Button, Section } from "../controls/Section";

const answer = computed(() => shown.value?.study.answer ?? "");
/** The browser lays out only the blocks in sight, which matters with 100,000 data sets. */
const blocks = computed(() => answer.value.match(/(?:.*\n){1,1000}/g) ?? []);

export function Answer() {
  const actions = (
    <>
      {refusal.value && <span class="hint">for the board on show</span>}
      <Button kind="quiet" onClick={() => copy(answer.value, "Answer copied.")}>
        Copy<span class="unseen"> the output</span>
      </Button>
    </>
  );
  return (
    <Section title="Answer" aside={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, and the keyboard must reach it */}
      <output class="code" aria-label="Answer" tabIndex={0}>
        {blocks.value.length > 1 ? blocks.value.map((block, index) => <span key={index}>{block}</span>) : answer.value}
      </output>
    </Section>
  );
}

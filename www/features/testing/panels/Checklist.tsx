// The rules, ticked off as they are kept.

import { useState } from "preact/hooks";
import type { ChecklistItem } from "../../../engine/bindings";
import { useSelect } from "../../../ui/page";
import { Button, Section } from "../../../ui/Section";
import { capitalised } from "../../../ui/words";
import { checklistOnShow } from "../test-actions";

const STATES: Record<ChecklistItem["state"], { mark: string; name: string }> = {
  kept: { mark: "✓", name: "kept" },
  broken: { mark: "✕", name: "broken" },
  skipped: { mark: "–", name: "skipped" },
  notReached: { mark: "○", name: "not reached" },
};

/** How many kept rules stay in sight before the first that is not, and how many after it. */
const CONTEXT = 3;

function Item({ name, sentence, state }: ChecklistItem) {
  return (
    <li class={state} data-rule={name}>
      <span role="img" aria-label={STATES[state].name}>
        {STATES[state].mark}
      </span>
      {capitalised(sentence)}
    </li>
  );
}

export function Checklist() {
  const items = useSelect(checklistOnShow);
  const [isWhole, setWhole] = useState(false);
  if (!items) return null;
  const tally = Object.entries(STATES).flatMap(([state, { name }]) => {
    const count = items.filter((item) => item.state === state).length;
    return count > 0 ? `${count} ${name}` : [];
  });
  const firstOf = (state: ChecklistItem["state"]) => items.findIndex((item) => item.state === state);
  const focus =
    [firstOf("broken"), firstOf("notReached"), firstOf("skipped")].find((index) => index >= 0) ?? items.length;
  const first = Math.max(0, Math.min(focus - CONTEXT, items.length - 2 * CONTEXT - 1));
  const toggle = (
    <Button kind="quiet" onClick={() => setWhole(!isWhole)}>
      {isWhole ? "Show fewer" : "Show all"}
    </Button>
  );
  return (
    <Section title={`Rules · ${tally.join(", ")}`} aside={toggle}>
      <ul class="checklist" aria-label="Rules">
        {(isWhole ? items : items.slice(first, first + 2 * CONTEXT + 1)).map((item) => (
          <Item key={item.name} {...item} />
        ))}
      </ul>
    </Section>
  );
}

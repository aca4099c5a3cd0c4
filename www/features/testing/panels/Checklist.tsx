// The rules as one strip, ticked off as they are kept. It unfolds into a list.

import type { ChecklistItem } from "../../../engine/bindings";
import { useSelect } from "../../../ui/page";
import { capitalised } from "../../../ui/words";
import { checklistOnShow } from "../tests";

const STATES: Record<ChecklistItem["state"], { mark: string; name: string }> = {
  kept: { mark: "✓", name: "kept" },
  broken: { mark: "✕", name: "broken" },
  skipped: { mark: "–", name: "skipped" },
  notReached: { mark: "○", name: "not reached" },
};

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
  if (!items) return null;
  const count = (wanted: ChecklistItem["state"]) => items.filter(({ state }) => state === wanted).length;
  return (
    <details class="tally">
      <summary>
        <span class="strip">
          {items.map(({ name, sentence, state }) => (
            <span key={name} class={state} title={`${capitalised(sentence)}: ${STATES[state].name}`} />
          ))}
        </span>
        {count("kept")} of {items.length} rules kept{count("broken") > 0 && `, ${count("broken")} broken`}
      </summary>
      <ul class="checklist" aria-label="Rules">
        {items.map((item) => (
          <Item key={item.name} {...item} />
        ))}
      </ul>
    </details>
  );
}

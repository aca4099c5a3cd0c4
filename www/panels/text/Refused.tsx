// Why a text was refused, and the ways out.

import { useComputed } from "@preact/signals";
import { part, submit } from "../../document/store";
import { refusal } from "../../document/studies";
import { addKilaniHeader } from "../../engine/bindings";
import { guarded } from "../../engine/instance";
import { Button, Problem } from "../controls/Section";
import { capitalised, figure } from "../controls/words";

const draft = part("draft");

export function Refused({ onShowPlace }: { onShowPlace?: () => void }) {
  const withHeader = useComputed(() => refusal.value && guarded(() => addKilaniHeader(draft.value?.text ?? ""))).value;
  if (!refusal.value) return null;
  const { line, column, message, hint, excerpt } = refusal.value;
  return (
    <Problem isAlert>
      <p>
        <b>{line > 0 ? `Line ${figure(line)}, column ${figure(column)}:` : "Not read:"}</b> {message}
      </p>
      {excerpt && (
        <pre>
          {excerpt.before}
          <mark>{excerpt.fault || " "}</mark>
          {excerpt.after}
        </pre>
      )}
      {hint && <p>{capitalised(hint)}</p>}
      <div class="row wraps">
        {withHeader && (
          <Button onClick={() => submit(withHeader, { game: "kilani" })}>Add a Kilani header with speed 1</Button>
        )}
        {onShowPlace && (
          <Button kind="quiet" onClick={onShowPlace}>
            Show the place
          </Button>
        )}
      </div>
    </Problem>
  );
}

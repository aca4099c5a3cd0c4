// Why a text was refused, and the ways out.

import { usePage, useSelect } from "../../ui/page";
import { Button, Problem } from "../../ui/Section";
import { capitalised, formatNumber } from "../../ui/words";
import { paste } from "../intake";
import { draftOnShow } from "../selectors";

export function RefusalNote({ onShowPlace }: { onShowPlace?: () => void }) {
  const { send } = usePage();
  const refusal = useSelect(draftOnShow)?.refusal;
  if (!refusal) return null;
  const { line, column, message, hint, excerpt, withHeader } = refusal;
  return (
    <Problem isAlert>
      <p>
        <b>{line > 0 ? `Line ${formatNumber(line)}, column ${formatNumber(column)}:` : "Not read:"}</b> {message}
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
        {withHeader && <Button onClick={() => send(paste, withHeader)}>Add a Kilani header with speed 1</Button>}
        {onShowPlace && (
          <Button kind="quiet" onClick={onShowPlace}>
            Show the place
          </Button>
        )}
      </div>
    </Problem>
  );
}

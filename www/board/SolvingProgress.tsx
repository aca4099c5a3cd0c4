import { canCancelArrival, cancelArrival } from "../document/arrival";
import { waitOf } from "../document/study";
import { usePage, useSelect } from "../ui/page";
import { Button } from "../ui/Section";

export function SolvingProgress() {
  const { send } = usePage();
  const isWaiting = useSelect((state) => waitOf(state) !== undefined);
  const fraction = useSelect((state) => waitOf(state)?.fraction);
  const canCancel = useSelect(canCancelArrival);
  if (!isWaiting) return null;
  return (
    <div class="working">
      <label class="row">
        Solving <progress value={fraction ?? 0} />
      </label>
      {canCancel && <Button onClick={() => send(cancelArrival)}>Cancel</Button>}
    </div>
  );
}

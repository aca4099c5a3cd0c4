import { type Notice, notice } from "../document/notices";
import { progress } from "../document/studies";
import { fault, instance, retry } from "../engine/instance";
import { IconButton } from "./controls/Icon";
import { Button } from "./controls/Section";

function Toast({ message: { text, action, problem }, dismiss }: { message: Notice; dismiss?: () => void }) {
  return (
    <div class="toast" role={problem ? "alert" : undefined}>
      <p>{text}</p>
      {action && <Button onClick={action.run}>{action.label}</Button>}
      {dismiss && <IconButton icon="close" label="Dismiss" onClick={dismiss} />}
    </div>
  );
}

function dismissNotice(): void {
  notice.value = null;
}

function dismissFault(): void {
  fault.value = null;
}

export function Messages() {
  const isRunning = instance.value !== null;
  const tryAgain = isRunning ? undefined : { label: "Try again", run: retry };
  return (
    <div class="toasts" aria-live="polite">
      {fault.value && (
        <Toast
          message={{ text: fault.value, action: tryAgain, problem: "lasting" }}
          dismiss={isRunning ? dismissFault : undefined}
        />
      )}
      {notice.value && <Toast message={notice.value} dismiss={dismissNotice} />}
    </div>
  );
}

export function Progress() {
  if (progress.value === null) return null;
  return (
    <label class="working">
      Solving <progress value={progress.value} />
    </label>
  );
}

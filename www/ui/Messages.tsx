import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { failuresOf } from "../store/jobs";
import { type Action, slot } from "../store/state";
import { IconButton } from "./Icon";
import { dismissNotice, type Notice, noticeOf } from "./notices";
import { dialogOf } from "./open-dialog";
import { usePage, useSelect } from "./page";
import { Button } from "./Section";

/** Features add toasts of their own, such as an export's progress. */
export const [toastsOf, addToasts] = slot<ComponentType>();

export function Toast({ message: { text, button, problem, toCopy }, dismiss }: { message: Notice; dismiss?: Action }) {
  const { send } = usePage();
  return (
    <div class="toast" role={problem ? "alert" : undefined}>
      <p>{text}</p>
      {toCopy && (
        <input readOnly aria-label="Text to copy" value={toCopy} onFocus={(event) => event.currentTarget.select()} />
      )}
      {button && <Button onClick={() => button.onClick(send)}>{button.label}</Button>}
      {dismiss && <IconButton icon="close" label="Dismiss" onClick={() => send(dismiss)} />}
    </div>
  );
}

function Failures() {
  const { state } = usePage();
  // The list is made anew each time, so a change is told by its texts.
  useSelect((present) =>
    failuresOf(present)
      .map(({ text }) => text)
      .join(),
  );
  return failuresOf(state.peek()).map(({ text, retry, cancel }) => (
    <Toast
      key={text}
      message={{ text, problem: "lasting", button: { label: "Try again", onClick: (send) => send(retry) } }}
      dismiss={cancel}
    />
  ));
}

/** A modal dialog puts the rest of the page out of reach, so it shows the messages itself. */
export function Messages({ isInDialog = false }: { isInDialog?: boolean }) {
  const notice = useSelect(noticeOf);
  const toasts = useSelect(toastsOf);
  const isShown = useSelect((state) => dialogOf(state) !== undefined) === isInDialog;
  const box = useRef<HTMLDivElement>(null);
  // On a phone their place may have been scrolled out of sight.
  const isOutOfSight = (box.current?.parentElement?.getBoundingClientRect().top ?? 0) < 0;
  return (
    <div ref={box} class={notice && isOutOfSight ? "toasts pinned" : "toasts"} aria-live="polite">
      {isShown && (
        <>
          <Failures />
          {toasts.map((Added, index) => (
            <Added key={index} />
          ))}
          {notice && <Toast message={notice} dismiss={dismissNotice} />}
        </>
      )}
    </div>
  );
}

import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { Messages } from "./Messages";
import { onDemand } from "./on-demand";
import { closeDialog, dialogOf } from "./open-dialog";
import { usePage, useSelect } from "./page";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const { send } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, unlike removing it, gives the focus back.
    return () => element?.close();
  }, []);
  const close = () => dialog.current?.isConnected && send(closeDialog);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={close} onClose={close}>
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {children}
      <Messages isInDialog />
    </dialog>
  );
}

/** Dialogs are seldom used, so each is fetched when it is first opened. */
export function dialogOnDemand(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return onDemand(load, ({ children }) => children && <Dialog title="Not loaded">{children}</Dialog>);
}

export function OpenDialog() {
  const Content = useSelect((state) => dialogOf(state)?.Content);
  return Content && <Content />;
}

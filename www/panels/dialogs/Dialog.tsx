import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { warn } from "../../document/notices";
import { IconButton } from "../controls/Icon";

const content = signal<ComponentType | null>(null);

/** Dialogs are seldom used, so each is loaded when it is first opened. */
async function open(loading: Promise<{ default: ComponentType }>): Promise<void> {
  try {
    content.value = (await loading).default;
  } catch {
    warn("That part of the page could not be loaded. Check the connection and try again.");
  }
}

export const openHelp = () => open(import("./Help"));
export const openNewBoard = () => open(import("./NewBoard"));
export const openNewGame = () => open(import("./NewGame"));

export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}

export function OpenDialog() {
  const Content = content.value;
  return Content && <Content />;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const forget = () => {
    content.value = null;
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={forget}>
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label="Close" onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}

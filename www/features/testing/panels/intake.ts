// What arrives by pasting or dropping, anywhere in the mode. A board goes on to be read as one.

import { useLayoutEffect } from "preact/hooks";
import { isBoardHidden } from "../../../board/stages";
import { isWholeInput } from "../../../engine/bindings";
import type { Store } from "../../../store/store";
import { dialogOf } from "../../../ui/open-dialog";
import { usePage } from "../../../ui/page";

function arrivalOf(store: Store, box: string, { target }: Event, data: DataTransfer | null): File | string | undefined {
  const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  const state = store.state();
  if (!data || dialogOf(state)) return undefined;
  const file = [...data.files].find(({ type }) => !type.startsWith("image/"));
  if (isIn(box)) return file;
  if (!isBoardHidden(state) || isIn("textarea")) return undefined;
  const text = data.getData("text/plain");
  const isBoard = file ? /\.in$/i.test(file.name) : store.guarded(() => isWholeInput(text)) && !/[;(]/.test(text);
  return isBoard ? undefined : (file ?? text.replace(/\r\n?/g, "\n"));
}

/** Hands `accept` what is meant for the text box that `box` selects. Text put straight into that box is left to it. */
export function useIntake(box: string, accept: (arrival: File | string) => void): void {
  const { store } = usePage();
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const arrival = arrivalOf(store, box, event, data);
      if (!arrival) return;
      event.preventDefault();
      accept(arrival);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    return () => listening.abort();
  }, [store]);
}

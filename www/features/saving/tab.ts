// The browser's tab being hidden, reloaded or closed.

import { isEmbedded } from "../../document/embedding";
import { pendingEditsOf } from "../../document/pending-edits";
import type { State } from "../../store/state";
import type { Page } from "../../ui/page";
import { askToPersist } from "./browser";
import { hasUnsavedWork, hasWorkToSave, snapshotOf } from "./saving";
import { savingOf, setSaving, storageOf } from "./state";

/** Not on a mere visit, since the browser may put the question to the user. */
export function persistOwnWork({ store }: Page): void {
  const stop = store.subscribe((state) => {
    if (!hasUnsavedWork(state)) return;
    stop();
    void askToPersist();
  });
}

export function handOver(state: State): boolean {
  return hasWorkToSave(state) && storageOf(state).handOver(snapshotOf(state));
}

export function guardLeaving({ store }: Page): void {
  document.addEventListener("visibilitychange", () => store.send(setSaving, { isHidden: document.hidden }));
  addEventListener("pagehide", () => handOver(store.state()));
  // A handover outlasts a reload, but not a closed tab.
  addEventListener("beforeunload", (event) => {
    const state = store.state();
    const isEditUnderWay = !isEmbedded(state) && pendingEditsOf(state).length > 0;
    const isAtRisk = hasUnsavedWork(state) && (savingOf(state).failure || !handOver(state));
    if (!isEditUnderWay && !isAtRisk) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}

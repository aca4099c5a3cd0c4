// Passing messages: a link was copied, an edit was refused, storage is full.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** A problem stays until the user's next change, and a lasting one until it is dismissed. */
  problem?: "passing" | "lasting";
}

const NOTICING_MILLIS = 4000;
const MILLIS_A_CHARACTER = 60;

export const notice = signal<Notice | null>(null);

export function tell(message: Notice): void {
  notice.value = message;
  const fade = () => {
    if (notice.value === message) notice.value = null;
  };
  if (!message.problem) setTimeout(fade, NOTICING_MILLIS + message.text.length * MILLIS_A_CHARACTER);
}

export function warn(text: string, action?: Notice["action"]): void {
  tell({ text, action, problem: "passing" });
}

export function clearProblem(): void {
  if (notice.peek()?.problem === "passing") notice.value = null;
}

// Passing messages: a link was copied, an edit was refused, storage is full.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** Problems stay until they are dismissed. */
  isProblem?: boolean;
}

const SHOWN_MILLIS = 6000;

export const notice = signal<Notice | null>(null);

export function tell(message: Notice): void {
  notice.value = message;
  if (message.isProblem) return;
  setTimeout(() => {
    if (notice.value === message) notice.value = null;
  }, SHOWN_MILLIS);
}

export function warn(text: string, action?: Notice["action"]): void {
  tell({ text, action, isProblem: true });
}

// Undo and redo, as snapshots. Snapshots share their texts, so only those that changed cost memory.

import { GAMES, textsOf, type Work } from "./work";

const MAX_BYTES = 160 * 2 ** 20;
/** Roughly what a snapshot takes apart from its texts. */
const SNAPSHOT_BYTES = 2 ** 10;

export interface History {
  past: readonly Work[];
  present: Work;
  future: readonly Work[];
}

export function pushed({ past, present }: History, next: Work): History {
  return { past: withinBudget([...past, present]), present: next, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function redone(history: History): History {
  const { past, present, future } = history;
  const [next, ...later] = future;
  if (!next) return history;
  // The user may have switched games between making the change and undoing it.
  const game = GAMES.find((each) => next[each].text !== present[each].text) ?? next.game;
  return { past: [...past, present], present: { ...next, game }, future: later };
}

/** Drops the oldest snapshots, but never the latest. */
function withinBudget(past: Work[]): Work[] {
  let bytes = 0;
  let newer: string[] = [];
  const lastToDrop = past.findLastIndex((work, index) => {
    const texts = textsOf(work);
    bytes += texts.reduce((sum, text, place) => (text === newer[place] ? sum : sum + text.length), SNAPSHOT_BYTES);
    newer = texts;
    return bytes > MAX_BYTES && index < past.length - 1;
  });
  return past.slice(lastToDrop + 1);
}

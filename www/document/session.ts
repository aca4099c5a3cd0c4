// Where the work comes from when the page opens, and where it goes: saved work and links.

import { effect } from "@preact/signals";
import { describe } from "../engine/errors";
import { instance } from "../engine/instance";
import { isEmbedded } from "./embedding";
import { ENCLOSURE, readFragment } from "./links";
import { warn } from "./notices";
import { DamagedWork, handOver, load, restore, save, startNewRecord } from "./storage";
import { amend, commit, submit, work } from "./store";
import { shown } from "./studies";
import { textsOf, type Work } from "./work";

/** A moving camera or timeline is saved once it rests. */
const SETTLE_MILLIS = 400;

let hasWarned = false;
let wasRestored = false;

function warnOfStorage(): void {
  if (!hasWarned) warn("This browser's storage is full or switched off, so your work may not survive a reload.");
  hasWarned = true;
}

export async function restoreWork(): Promise<void> {
  try {
    const saved = await restore();
    if (saved) amend(saved);
    wasRestored = saved !== undefined;
  } catch (error) {
    if (error instanceof DamagedWork || error instanceof SyntaxError) {
      warn("Your saved work is damaged or from a newer Landgrab. It was left as it is.");
    } else warnOfStorage();
  }
}

export async function openEarlierWork(id: string): Promise<void> {
  const earlier = await load(id).catch(() => undefined);
  if (!earlier) return warn("That saved work can no longer be opened.");
  startNewRecord();
  commit(earlier);
}

export function keepSaving(): void {
  let saved: Work = work.peek();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = () => {
    if (saved === work.peek()) return;
    saved = work.peek();
    const size = shown.peek()?.study.size;
    save(saved, size ? `${size.rows}×${size.columns}` : "").catch(warnOfStorage);
  };
  effect(() => {
    const savedTexts = textsOf(saved);
    const hasNewText = textsOf(work.value).some((text, place) => text !== savedTexts[place]);
    clearTimeout(timer);
    // New text waits only for the picture of it.
    timer = setTimeout(flush, hasNewText ? 50 : SETTLE_MILLIS);
  });
  const opening = work.peek();
  addEventListener("pagehide", () => work.peek() !== opening && handOver(work.peek()));
  document.addEventListener("visibilitychange", flush);
}

/** Opens a link over the present work, which stays one Undo away and keeps its saved record. */
async function openFragment(fragment: string): Promise<boolean> {
  try {
    const link = await readFragment(fragment);
    if (!link) return false;
    startNewRecord();
    if ("text" in link) submit(link.text);
    else commit({ ...work.value, game: link.game, [link.game]: link.sheet });
  } catch (error) {
    warn(`That link cannot be opened: ${describe(error)}.`);
  }
  return true;
}

async function followAddress(): Promise<boolean> {
  const isLink = instance.peek() !== null && (await openFragment(location.hash.slice(1)));
  // Left in the address, the link would replace the user's changes at the next reload.
  if (isLink && !isEmbedded) history.replaceState(null, "", location.href.split("#")[0]);
  return isLink;
}

/** An exported page opens on the board inside it, but a reload keeps what the user has done since. */
async function openEnclosure(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const enclosure = document.querySelector<HTMLMetaElement>(`meta[name=${ENCLOSURE}]`);
  if (enclosure && !(arrival?.type === "reload" && wasRestored)) await openFragment(enclosure.content);
}

/** Follows the link in the address as soon as the solver runs, and any link that is put there later. */
export async function followLinks(): Promise<void> {
  await new Promise((resolve) => instance.subscribe((running) => running && resolve(running)));
  addEventListener("hashchange", followAddress);
  if (!(await followAddress())) await openEnclosure();
}

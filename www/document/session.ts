// Where the work comes from when the page opens, and where it goes: saved work and links.

import { describe } from "../engine/errors";
import { instance } from "../engine/instance";
import { isEmbedded } from "./embedding";
import { ENCLOSURE, readFragment } from "./links";
import { tell, warn } from "./notices";
import { canHandOver, DamagedWork, handOver, load, restore, save, startNewRecord } from "./storage";
import { amend, commit, submit, work } from "./store";
import { shown } from "./studies";
import { textsOf, type Work } from "./work";

/** A moving camera or timeline is saved once it rests. */
const SETTLE_MILLIS = 400;

let hasWarned = false;
let wasRestored = false;

function warnOfStorage(): void {
  const text = "This browser's storage is full or switched off, so your work may not survive a reload.";
  if (!hasWarned) tell({ text, problem: "lasting" });
  hasWarned = true;
}

export async function restoreWork(): Promise<void> {
  try {
    const saved = await restore();
    if (saved) amend(saved);
    wasRestored = saved !== undefined;
  } catch (error) {
    if (error instanceof DamagedWork || error instanceof SyntaxError) {
      tell({ text: "Your saved work is damaged or from a newer Landgrab. It was left as it is.", problem: "lasting" });
    } else warnOfStorage();
  }
}

export async function openEarlierWork(id: string): Promise<void> {
  const earlier = await load(id).catch(() => undefined);
  if (!earlier) return warn("That saved work can no longer be opened.");
  startNewRecord();
  commit(earlier);
}

function hasOtherText(one: Work, other: Work): boolean {
  const texts = textsOf(other);
  return textsOf(one).some((text, place) => text !== texts[place]);
}

export function keepSaving(): void {
  const opening = work.peek();
  let [sent, stored] = [opening, opening];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = async () => {
    const [latest, size] = [work.peek(), shown.peek()?.study.size];
    if (sent === latest) return;
    sent = latest;
    await save(latest, size ? `${size.rows}×${size.columns}` : "").catch(warnOfStorage);
    stored = latest;
  };
  work.subscribe((latest) => {
    clearTimeout(timer);
    // New text waits only for the picture of it.
    timer = setTimeout(flush, hasOtherText(latest, sent) ? 50 : SETTLE_MILLIS);
  });
  document.addEventListener("visibilitychange", flush);
  addEventListener("pagehide", () => work.peek() !== opening && handOver(work.peek()));
  addEventListener("beforeunload", (event) => {
    if (!canHandOver(work.peek()) && hasOtherText(work.peek(), stored)) event.preventDefault();
  });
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

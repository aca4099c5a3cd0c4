// A link to what is on show.

import { docOf } from "../../document/doc";
import { gameOnShow, viewOnShow } from "../../document/view";
import { limits } from "../../engine/bindings";
import { Refused } from "../../engine/errors";
import type { State } from "../../store/state";
import type { Store } from "../../store/store";
import { writeToClipboard } from "../../ui/clipboard";
import { notify, warn } from "../../ui/notices";
import { momentOf } from "../kilani";
import { type SheetLink, sheetOf } from "../saving";
import { beginExport, caveatOf, exportText } from "./exporting";
import { writeFragment } from "./fragment";
import { inputAlone } from "./on-show";
import { placeFragmentOf } from "./place-links";

/** What is on show, and nothing that is the user's alone. */
export function linkOf(state: State): SheetLink {
  const game = gameOnShow(state);
  const { identity: _, otherCamera: __, ...sheet } = sheetOf(docOf(state), viewOnShow(state), game);
  const moment = game === "kilani" && sheet.time ? momentOf(state) : sheet.moment;
  const match =
    sheet.isPlaying && sheet.match
      ? { ...sheet.match, identity: undefined, verdicts: undefined, original: undefined, tally: undefined }
      : null;
  // A game carries its own board, so a large one behind it need not come along.
  const place = match ? { text: match.start, dataSet: 0 } : { text: inputAlone(state) };
  return { game, sheet: { ...sheet, draft: null, input: 0, moment, match, ...place } };
}

/** The part after `#`, or nothing if that would be longer than `maxLength`. */
export function fragmentOf(state: State, maxLength: number): string | Promise<string | undefined> {
  return placeFragmentOf(state) ?? writeFragment(linkOf(state), maxLength);
}

/** The address of what is on show. `query` selects a form of the page. */
export async function addressOf(store: Store, query: string): Promise<string> {
  const making = store.guarded(() => fragmentOf(store.state(), limits().linkLength));
  if (!making) throw new Error("the solver is not running");
  const fragment = await making;
  if (!fragment) throw new Refused("This board is too large for a link.");
  return Object.assign(new URL(location.href), { search: query, hash: fragment }).href;
}

export function localCaveat(): string | undefined {
  const isLocal =
    location.protocol === "file:" || /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  return isLocal ? "It works only on this computer." : undefined;
}

export async function copyLink(store: Store, query = ""): Promise<void> {
  const { send } = store;
  const caveat = caveatOf(store.state(), "text");
  const address = addressOf(store, query);
  const [made, copied] = await Promise.allSettled([address, writeToClipboard(address)]);
  if (made.status === "rejected") {
    const button = { label: "Download the file", onClick: () => send(beginExport, exportText, "text") };
    return send(warn, made.reason instanceof Refused ? made.reason.message : "No link could be made.", button);
  }
  if (copied.status === "rejected") {
    const text = ["The browser did not allow copying, so copy the link from here.", caveat].filter(Boolean).join(" ");
    return send(notify, { text, toCopy: made.value, problem: "passing" });
  }
  send(notify, {
    text: ["Link copied.", caveat, localCaveat()].filter(Boolean).join(" "),
  });
}

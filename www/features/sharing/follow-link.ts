// Following a link. It opens over the present work, which stays one Undo away.

import { changeEmbedding, isEmbedded, refuseStored } from "../../document/embedding";
import { readText, refuse } from "../../document/intake";
import { ask, dropRequest, LINK_REQUEST, requestJob, requestOfKind } from "../../document/requests";
import type { Action, Send, State } from "../../store/state";
import { dismissUnlessLasting } from "../../ui/notices";
import type { Page } from "../../ui/page";
import { arriveStored, only, openSheet, stageIn } from "../saving";
import { ENCLOSURE, isLink, type Link, readFragment } from "./fragment";
import { placeReaderOf } from "./place-links";

export function followLink(state: State, fragment: string, yieldsToSaved = false): State {
  return ask(state, LINK_REQUEST, { fragment }, { origin: "link", yieldsToSaved });
}

export const followLinkJob = requestJob(LINK_REQUEST, {
  run: async ({ details: { fragment } }, { state }): Promise<Action | Link> =>
    placeReaderOf(state, fragment)?.() ?? readFragment(fragment),
  done(state, link) {
    if (typeof link === "function")
      return link(changeEmbedding(dismissUnlessLasting(dropRequest(state)), { linkProblem: undefined }));
    if ("text" in link) return readText(state, link.text);
    const stage = stageIn(link.game, link.sheet);
    const [next, opened] = openSheet(state, link.game, link.sheet, "a link");
    // A game's link repeats its first board as the sheet's, which must not replace the one in Analyse.
    return arriveStored(next, stage === "match" ? only(opened, stage) : opened, stage);
  },
  refused(state, reason) {
    const problem = `That link cannot be opened: ${reason}.`;
    const isPasted = requestOfKind(state, LINK_REQUEST)?.details.isPasted;
    return isPasted ? refuse(state, problem) : refuseStored(dropRequest(state), problem);
  },
  failure: "The link was not opened",
});

function linkInAddress(state: State): string | undefined {
  const fragment = location.hash.slice(1);
  return isLink(fragment) || placeReaderOf(state, fragment) ? fragment : undefined;
}

/** After a reload, the board inside an exported page gives way to what the user has done since. */
function followEnclosure(send: Send): void {
  const enclosure = document.querySelector<HTMLMetaElement>(`meta[name=${ENCLOSURE}]`)?.content;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (enclosure) send(followLink, enclosure, navigation?.type === "reload");
}

export function followAddress({ store, send }: Page): void {
  let followed: string | undefined;
  const follow = () => {
    followed = linkInAddress(store.state());
    if (followed) send(followLink, followed);
  };
  follow();
  if (!followed) followEnclosure(send);
  addEventListener("hashchange", follow);
  // Left in the address, a link would replace the user's changes at the next reload.
  store.subscribe((state) => {
    if (!followed || isEmbedded(state) || requestOfKind(state, LINK_REQUEST)) return;
    if (followed === linkInAddress(state)) history.replaceState(null, "", location.href.split("#")[0]);
    followed = undefined;
  });
}

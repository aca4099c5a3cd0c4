// The Distances view in time: step by step the pieces spread, and ties appear where they meet.

import { viewName } from "../../board/options";
import type { TimeSpec, Track } from "../../board/stages";
import { pause } from "../../board/time";
import { influenceSummary } from "../../document/selectors";
import { setViewOnShow, viewOnShow } from "../../document/view";
import { expiry, type State } from "../../store/state";
import { formatNumber } from "../../ui/words";

function trackOf(state: State): Track | undefined {
  const length = viewName(state) === "distances" ? influenceSummary(state)?.farthest : undefined;
  if (length === undefined) return undefined;
  const place = Math.min(viewOnShow(state).influence.step ?? length, length);
  return { place, length, isAtEnd: place === length, strides: length };
}

function goTo(state: State, place: number): State {
  const isEnd = place >= (trackOf(state)?.length ?? 0);
  return setViewOnShow(state, "influence", { step: isEnd ? null : Math.max(0, place) });
}

export const SPREAD_IN_TIME: TimeSpec = {
  trackOf,
  goTo,
  advance: (state, steps) => goTo(state, (trackOf(state)?.place ?? 0) + steps),
  storyOf(state) {
    const { place = 0, length = 0 } = trackOf(state) ?? {};
    return [`Step ${formatNumber(place)} of ${formatNumber(length)}.`];
  },
};

export const pauseOnLeavingView = expiry((state) => ({ name: viewOnShow(state).influence.name }), pause);

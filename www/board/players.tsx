// Players as the page shows them: always by symbol as well as by colour.

import { effect } from "@preact/signals";
import { studyOnShow } from "../document/selectors";
import { playerColours, type Spotlight } from "../engine/bindings";
import { solverOf } from "../store/solver";
import type { Send } from "../store/state";
import { type Page, useSelect } from "../ui/page";
import { setSpotlight } from "./pointing";

/** The palette lives in Rust; the style sheets get it as custom properties. */
export function keepPlayerColours({ store, select, media }: Page): void {
  const isReady = select((state) => solverOf(state).status === "ready");
  effect(() => {
    const colours = (isReady.value && store.guarded(() => playerColours(media.theme.value))) || [];
    for (const [index, { fill, lettering }] of colours.entries()) {
      document.documentElement.style.setProperty(`--player-${index + 1}`, fill);
      document.documentElement.style.setProperty(`--on-player-${index + 1}`, lettering);
    }
  });
}

export function colourOf(player: number): string {
  return `var(--player-${player})`;
}

export function Badge({ player }: { player: number }) {
  const symbols = useSelect((state) => studyOnShow(state)?.symbols);
  return (
    <span class="badge" style={{ background: colourOf(player), color: `var(--on-player-${player})` }}>
      {symbols?.[player - 1]}
    </span>
  );
}

/** Handlers that light something on the board while an element is pointed at or has the keyboard's focus. */
export function spotlightOn(send: Send, target: Spotlight, afterwards?: Spotlight) {
  return {
    onPointerEnter: () => send(setSpotlight, target),
    onPointerLeave: () => send(setSpotlight, afterwards),
    onFocusIn: (event: FocusEvent) => {
      event.stopPropagation();
      if ((event.target as Element).matches("button:focus-visible")) send(setSpotlight, target);
    },
    onFocusOut: () => send(setSpotlight, undefined),
  };
}

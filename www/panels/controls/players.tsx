// Players as the page shows them: always by symbol as well as by colour.

import { effect } from "@preact/signals";
import { theme } from "../../board/media";
import { spotlight } from "../../board/state";
import { shown } from "../../document/studies";
import { playerColours, type Spotlight } from "../../engine/bindings";
import { guarded } from "../../engine/instance";

/** The palette lives in Rust; the style sheets get it as custom properties. */
export function keepPlayerColours(): void {
  effect(() => {
    for (const [index, { fill, lettering }] of (guarded(() => playerColours(theme.value)) ?? []).entries()) {
      document.documentElement.style.setProperty(`--player-${index + 1}`, fill);
      document.documentElement.style.setProperty(`--on-player-${index + 1}`, lettering);
    }
  });
}

export function colourOf(player: number): string {
  return `var(--player-${player})`;
}

export function symbolOf(player: number): string {
  return shown.value?.study.symbols[player - 1] ?? "";
}

export function Badge({ player }: { player: number }) {
  return (
    <span class="badge" style={{ background: colourOf(player), color: `var(--on-player-${player})` }}>
      {symbolOf(player)}
    </span>
  );
}

/** Handlers that light something on the board while an element is pointed at or has the keyboard's focus. */
export function lighting(target: Spotlight, afterwards?: Spotlight) {
  const light = (lit: Spotlight | undefined) => {
    spotlight.value = lit;
  };
  return {
    onPointerEnter: () => light(target),
    onPointerLeave: () => light(afterwards),
    onFocusIn: (event: FocusEvent) => {
      event.stopPropagation();
      if ((event.target as Element).matches("button:focus-visible")) light(target);
    },
    onFocusOut: () => light(undefined),
  };
}

// What the system and the screen are like.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Theme } from "../engine/bindings";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => {
    state.value = list.matches;
  });
  return state;
}

/** The ratio changes with the browser's zoom, and when a window moves to another screen. */
function watchPixelRatio(): ReadonlySignal<number> {
  const ratio = signal(devicePixelRatio);
  const follow = () => {
    ratio.value = devicePixelRatio;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, { once: true });
  };
  follow();
  return ratio;
}

export function watchMedia(isEmbedded: boolean) {
  const isDark = matches("(prefers-color-scheme: dark)");
  return {
    theme: computed<Theme>(() => (isDark.value ? "dark" : "light")),
    prefersReducedMotion: matches("(prefers-reduced-motion: reduce)"),
    /** A phone, upright or on its side. The style sheets ask the same. */
    isNarrow: matches("(max-width: 999px)"),
    /** An embedded page whose frame has no room for rows of buttons. */
    isCompact: isEmbedded ? matches("(max-width: 760px), (max-height: 520px)") : signal(false),
    isTouchScreen: matches("(pointer: coarse)"),
    pixelRatio: watchPixelRatio(),
  };
}

export type Media = ReturnType<typeof watchMedia>;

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
    isNarrow: matches("(max-width: 860px), (max-width: 1019px) and (max-height: 480px)"),
    /** Too narrow for rows of buttons, or an embedded page whose controls stand in a column. */
    isCompact: matches(`(max-width: 1019px)${isEmbedded ? ", (max-height: 640px)" : ""}`),
    isTouchScreen: matches("(pointer: coarse)"),
    pixelRatio: watchPixelRatio(),
  };
}

export type Media = ReturnType<typeof watchMedia>;

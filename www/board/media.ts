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

const isDark = matches("(prefers-color-scheme: dark)");

export const theme = computed<Theme>(() => (isDark.value ? "dark" : "light"));
export const prefersStillness = matches("(prefers-reduced-motion: reduce)");
/** The same width as in the style sheets. */
export const isNarrow = matches("(max-width: 860px)");
export const isTouchScreen = matches("(pointer: coarse)");
export const pixelRatio = signal(devicePixelRatio);

/** The ratio changes with the browser's zoom, and when a window moves to another screen. */
function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}

followPixelRatio();

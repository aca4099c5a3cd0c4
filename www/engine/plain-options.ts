import type { RenderOptions } from "./bindings";

/** Later than any board's last moment. */
export const END_OF_TIME = 2 ** 32 - 1;

/** A picture of the board alone, with Kilani played to its end. */
export const PLAIN_OPTIONS: RenderOptions = {
  theme: "light",
  view: "territory",
  spotlight: undefined,
  focus: undefined,
  explain: false,
  player: 1,
  showAnswer: false,
  lastMove: undefined,
  hint: undefined,
  moment: END_OF_TIME,
  stride: "step",
};

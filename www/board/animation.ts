// The board's short animations. The state is at its end from the start: only the picture takes a moment to get there.

import type { Cell } from "../engine/bindings";
import { type Context, job, runOf } from "../store/jobs";
import { expiry, type Reaction, type State, variable } from "../store/state";

/** Cells change a whole layer at a time, so painting every frame would mostly repeat the last. */
const PICTURE_MILLIS = 33;

/** With `placed`, a region spreads from that piece. Without it, Kilani's latest stride appears step by step. */
export const [animationOf, animate] = variable<{ millis: number; placed?: Cell } | undefined>(undefined);

/** An animation is of one picture. It ends when that changes, unless the same action has begun it. */
export function animationExpiry(pictureOf: (state: State) => object | undefined): Reaction {
  const end = expiry(pictureOf, (state) => animate(state, undefined));
  return (state, before) => (animationOf(state) === animationOf(before) ? end(state, before) : state);
}

export const animationJob = job({
  task(state) {
    const animation = animationOf(state);
    return animation && { animation };
  },
  async run({ animation }, { clock, signal, report }: Context<number>) {
    const begun = clock.now();
    const pictures = Math.ceil(animation.millis / PICTURE_MILLIS);
    for (let shown = 0; shown < pictures; ) {
      await clock.frame(signal);
      const due = Math.floor(((clock.now() - begun) / animation.millis) * pictures);
      if (due > shown && due < pictures) report(due / pictures);
      shown = due;
    }
  },
  done: (state) => animate(state, undefined),
});

/** From 0 to 1 while an animation runs. */
export function progressOf(state: State): number | undefined {
  return animationOf(state) && (runOf(state, animationJob)?.progress ?? 0);
}

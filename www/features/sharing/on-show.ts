// What is shared is the board on show, and nothing else of the text that it stands in.

import { textOnShow } from "../../document/selectors";
import { boardViewOf, gameOnShow } from "../../document/view";
import { solverCalls } from "../../engine/solver-calls";
import type { State } from "../../store/state";

const withoutSpaces = (text: string) => text.replace(/\s+/g, "");

/** A text that holds nothing but the input stays as the user wrote it. */
export function inputAlone(state: State): string {
  const game = gameOnShow(state);
  const text = textOnShow(state);
  const bare = solverCalls.bareInput({ text, game, input: boardViewOf(state).input });
  return bare === text || withoutSpaces(bare) === withoutSpaces(text) ? text : bare;
}

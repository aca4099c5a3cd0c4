// What is shared is the board on show, and nothing else of the text that it stands in.

import { textOnShow } from "../../document/selectors";
import { boardViewOf, gameOnShow } from "../../document/view";
import { solverCalls } from "../../engine/solver-calls";
import { type State, variable } from "../../store/state";
import type { Store } from "../../store/store";

/** A store whose board is on show in place of this one's, as a test's failing input is. */
export const [insetOf, setInset] = variable<Store | undefined>(undefined);

export function stateOnShow(state: State): State {
  return insetOf(state)?.state() ?? state;
}

const withoutSpaces = (text: string) => text.replace(/\s+/g, "");

/** A text that holds nothing but the input stays as the user wrote it. */
export function inputAlone(state: State): string {
  const game = gameOnShow(state);
  const text = textOnShow(state);
  const bare = solverCalls.bareInput({ text, game, input: boardViewOf(state).input });
  return bare === text || withoutSpaces(bare) === withoutSpaces(text) ? text : bare;
}

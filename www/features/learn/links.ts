// Links to lessons and puzzles: `#learn=GAME/N` and `#puzzle=GAME/SEED`.

import { GAMES } from "../../document/doc";
import type { Game } from "../../engine/bindings";
import { Refused } from "../../engine/errors";
import type { Action } from "../../store/state";
import type { PlaceLink } from "../sharing";
import { fragmentOf } from "./exercise";
import { openLesson, openPuzzle } from "./progress";

const MAX_NUMBER = 2 ** 32 - 1;

function reader(open: Action<[number, Game]>, noun: string) {
  return (payload: string): Action => {
    const [, name, digits] = /^(\w+)(?:\/|%2f)(\d+)$/.exec(payload.toLowerCase()) ?? [];
    const game = GAMES.find((each) => each === name);
    if (!game || Number(digits) > MAX_NUMBER) throw new Refused(`it names no ${noun}, as “kilani/1” does`);
    return (state) => open(state, Number(digits), game);
  };
}

export const EXERCISE_LINKS: PlaceLink = {
  fragmentOf,
  readers: { learn: reader(openLesson, "lesson"), puzzle: reader(openPuzzle, "puzzle") },
};

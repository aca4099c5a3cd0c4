// Programs of our own: a textbook solution, which a user's time is measured against, and one with a bug to show.

import type { Game } from "../../../../engine/bindings";
import type { Runnable } from "../types";
import influenceCpp from "./influence.cpp?source";
import influencePython from "./influence.py?source";
import kilaniCpp from "./kilani.cpp?source";
import kilaniPython from "./kilani.py?source";

export type Programs = Record<Game, Record<Runnable, string>>;

export const REFERENCES: Programs = {
  influence: { cpp: influenceCpp, python: influencePython },
  kilani: { cpp: kilaniCpp, python: kilaniPython },
};

/** Each differs from its reference in one line, so a visitor can mend it and see the test pass. */
export const WRONG_EXAMPLES: Programs = {
  influence: {
    cpp: influenceCpp.replace("< rival[cell]", "<= rival[cell]"),
    python: influencePython.replace("min(mine, new) < rival", "min(mine, new) <= rival"),
  },
  kilani: {
    cpp: kilaniCpp.replace(
      "Cells next = spread(player, fronts[player]);",
      `Cells next;
            for (auto castle : fronts[player])
                for (auto cell : spread(player, {castle}))
                    next.push_back(cell);`,
    ),
    python: kilaniPython.replace(
      "fronts[player] = spread(player, front)",
      `fronts[player] = [cell for castle in front
                          for cell in spread(player, [castle])]`,
    ),
  },
};

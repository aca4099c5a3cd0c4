import type { Game } from "../engine/bindings";
import { FIRST_BOARDS, FIRST_TIME } from "./first-boards";
import type { ViewState } from "./view";

export interface Example<G extends Game> {
  name: string;
  text: string;
  view?: Partial<ViewState[G]>;
}

export const SAMPLES: Record<Game, string> = {
  influence: `1
3
5
! . . # .
 . @ . . !
  . . . . #
   . . @ . .
    . . . . .
`,
  kilani: `3 3 2
1 1
1..
...
..2
`,
};

export const EXAMPLES: { [G in Game]: Example<G>[] } = {
  influence: [
    {
      name: "Three players",
      text: FIRST_BOARDS.influence,
    },
    {
      name: "The contest's sample",
      text: SAMPLES.influence,
    },
    {
      name: "Edge cases, in three data sets",
      text: `3
2
3
! @ !
 @ ! @
  ! @ !
4
3
. . .
 . . .
  . . .
2
1
.
`,
    },
    {
      name: "A square grid",
      text: `1
2
9 square
. . . . . . . . .
. . . . . . . . .
. . ! . . . . . .
. . . . . . @ . .
. . . . . . . . .
. . . . . . . . .
. . . ! . . . . .
. . . . . . . . .
. . . . . . . . .
`,
    },
  ],
  kilani: [
    {
      name: "Four kingdoms",
      view: { time: FIRST_TIME },
      text: FIRST_BOARDS.kilani,
    },
    {
      name: "The contest's first sample",
      view: { stride: "turn" },
      text: SAMPLES.kilani,
    },
    {
      name: "The contest's second sample",
      view: { stride: "turn" },
      text: `3 4 4
1 1 1 1
....
#...
1234
`,
    },
    {
      name: "A race through a maze",
      text: `17 27 2
2 3
1#.......#.......#.........
.#.#.#####.#####.#.#####.##
.#.#.........#.#.#.#...#...
.###########.#.#.#.#.#.###.
...#.......#.#.#.#...#...#.
##.#.#####.#.#.#.#####.###.
.#...#...#.#...#.......#...
.#####.#.#.###.#########.#.
.......#.....#.....#.....#.
.###.###.###.#####.#.######
.#.......#...#.....#.......
.###.#####.###.#.#########.
.......#...#.............#.
######.#.#####.#####.#####.
.......#.....#.......#...#.
.###########.###.#.###.#.#.
.................#.....#..2
`,
    },
    {
      name: "Nine players",
      text: `14 20 9
1 2 1 2 1 1 2 1 3
....................
..1..............3..
..........2.........
....................
...###....###....###
....................
........5...........
.4.............6....
....................
#....###....###....#
....................
...........8........
....7...............
...................9
`,
    },
  ],
};

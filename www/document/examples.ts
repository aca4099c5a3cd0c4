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
      name: "Ties can fill whole areas",
      view: { lesson: "Cells equally near both pieces count for nobody. Drag a piece and watch the ties change." },
      text: `1
2
9
. . . . . . . . .
 . . . . . . . . .
  . . . . . . . . .
   . . . . . @ . . .
    . . . . . . . . .
     . . . ! . . . . .
      . . . . . . . . .
       . . . . . . . . .
        . . . . . . . . .
`,
    },
    {
      name: "Where should a newcomer play?",
      view: {
        lesson: "Player 3 has no piece yet. The stronger a cell's colour, the more it would win.",
        name: "values",
        player: 3,
      },
      text: `1
3
11
. . . . . . . . . . .
 . . . . . . . . . . .
  . . ! . . . . . @ . .
   . . . . . . . . . . .
    . . . . . . . . . . .
     . . . . . . . . . . .
      . . . . . . . . . . .
       . . @ . . . . . . . .
        . . . . . . . ! . . .
         . . . . . . . . . . .
          . . . . . . . . . . .
`,
    },
    {
      name: "Rings of distance",
      view: {
        lesson:
          "One search from all the pieces at once finds these distances. A cell is won by any move nearer to it than that.",
        name: "distances",
      },
      text: `1
2
11
. . . . . . . . . . .
 . . . . . . . . . . .
  . . . . . . . . . . .
   . . . ! . . . . . . .
    . . . . . . . . . . .
     . . . . . . . . . . .
      . . . . . . . . . . .
       . . . . . . . . . . .
        . . . . . . . @ . . .
         . . . . . . . . . . .
          . . . . . . . . . . .
`,
    },
    {
      name: "Edge cases, in three data sets",
      view: { lesson: "A full board, an empty one, and a single cell. Page Down goes to the next." },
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
      name: "The queues, a cell at a time",
      view: {
        lesson: "Press Next. Player 1 has speed 2, so a turn empties two layers of that queue.",
        name: "search",
        stride: "step",
        isByCell: true,
      },
      text: `6 9 2
2 1
.....#...
.....#...
..1..#...
.........
.......2.
.........
`,
    },
    {
      name: "Plain breadth-first search",
      view: {
        lesson:
          "One player with no limit on speed. After each step the queue holds all the cells at that distance from the castle.",
        name: "search",
        stride: "step",
      },
      text: `9 15 1
1000000000
...............
......#........
......#...###..
......#.....#..
..1...#.....#..
......#.....#..
......#######..
...............
...............
`,
    },
    {
      name: "Search from several sources",
      view: {
        lesson: "All three castles start in one queue, so each cell is reached from the nearest of them.",
        name: "search",
        stride: "step",
      },
      text: `9 15 1
1000000000
.............1.
......#........
......#...###..
......#.....#..
..1...#.....#..
......#.....#..
......#######..
...............
........1......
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
    {
      name: "Turn order alone decides",
      view: {
        lesson:
          "Both are as fast and as near to the door, but player 1 moves first. Swap the castles, and player 1 still wins.",
        stride: "turn",
      },
      text: `7 11 2
1 1
2.........1
#####.#####
...........
...........
...........
...........
...........
`,
    },
  ],
};

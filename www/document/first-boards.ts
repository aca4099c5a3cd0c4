import type { Game, Time } from "../engine/bindings";

/** What the page opens on. Each is also its game's first example. */
export const FIRST_BOARDS: Record<Game, string> = {
  influence: `1
3
9
. . . . . . . . .
 . . ! . . . . @ .
  . . . . . . . . .
   . . . . . . . . .
    . . . . @ . . . .
     . . . . . . . . .
      . ! . . . . . . .
       . . . . . . # . .
        . . . . . . . . .
`,
  kilani: `15 24 4
1 2 1 2
......#.........#.......
......#.........#.......
..1...#....##.......4...
...........##...#.......
................####..##
###..####...............
........#.......#.......
........#...3...#..###..
................#..#.#..
...##...........#..###..
...##....####...........
............#...........
..2.........#.....##....
......#.....#.....##....
......#.................
`,
};

/** Kilani's opens in mid-flood, where the picture shows the rules best. */
export const FIRST_TIME: Time = { round: 3 };

//! Kilani's rules. Boards are square until `rows-and-columns`, no two players want one cell until `turn-order`,
//! and no turn is longer than a side until `long-paths`.

use super::{ANSWER_ONLY, LARGEST_SIDE, READS_INPUT, Rewrite, Rule, Test};
use crate::judge::boards::walled;
use crate::judge::workloads::kilani as large;

const NO_WALLS: &str = "1 1 1 1: 12 34";
const WALLED_IN: &str = "1 1: #### #1## ##2# ####";

static FRAMED: Rewrite = Rewrite {
    apply: |input| walled(input, |size| size).to_string(),
    note: "The same board passes inside a frame of walls.",
};

pub static RULES: [Rule; 30] = [
    Rule {
        name: READS_INPUT,
        sentence: "The program reads the board and prints each player's number of cells",
        hint: "Look at reading and printing: n, m and p, then the speeds, then the rows, all from standard input. \
               A castle counts as a cell, and the game can be over before anyone moves.",
        test: Test::Any(&[NO_WALLS, WALLED_IN]),
    },
    Rule {
        name: ANSWER_ONLY,
        sentence: "The output is p numbers and nothing else",
        hint: "Look at every statement that prints.",
        test: Test::Always,
    },
    Rule {
        name: "walls",
        sentence: "A # is a wall, and belongs to nobody",
        hint: "Look at where a symbol becomes a player's number: only the digits 1 to 9 are castles.",
        test: Test::All(&[WALLED_IN, "1: 1# ##"]),
    },
    Rule {
        name: "four-ways",
        sentence: "A castle spreads up, down, left and right",
        hint: "Look at the table of directions, at whether the castles reach the queue, and at the loop over steps: \
               a speed of 1 allows one step, and speeds are numbered like players.",
        test: Test::All(&["1: #.# .1. #.#"]),
    },
    Rule {
        name: "edges",
        sentence: "The board includes its first and last rows and columns, and nothing beyond",
        hint: "Look at the bounds check. It must come before the grid is indexed, and allow exactly n rows and m columns.",
        test: Test::Underlying(&[NO_WALLS, "1: 1", "1: 1. .#"], &FRAMED),
    },
    Rule {
        name: "rows-and-columns",
        sentence: "The board has n rows of m columns",
        hint: "Look for n where m belongs, or a row where a column belongs: in reading, sizes, bounds and counting.",
        test: Test::All(&["1: .1.", "1 1: 1.#2.# ######"]),
    },
    Rule {
        name: "next-round",
        sentence: "Cells taken in one round spread in the next",
        hint: "Look at what is in a player's queue when a turn ends, and at the condition that ends the game.",
        test: Test::All(&["1: 1...", "1: 1.. ##. ##."]),
    },
    Rule {
        name: "every-castle",
        sentence: "A player can have several castles, and all of them count and spread",
        hint: "Look at where castles are stored: each player needs a list of them, and a count that starts from it.",
        test: Test::All(&["1: 1.#.1", "1: 11", "1 1: .1#2.#1."]),
    },
    Rule {
        name: "count-once",
        sentence: "A cell counts once, however many ways lead to it",
        hint: "Look at when a cell is marked as taken: do it as the cell joins the queue, and count it only then.",
        test: Test::All(&["1: 1. ..", "1: 1.1", "1: 1.. ... ...", "3: 1...", "3: 1.. ..."]),
    },
    Rule {
        name: "resume",
        sentence: "A turn of several steps goes on from where the last turn ended",
        hint: "Look at the cells of a turn's last step: they must stay queued, with their steps counted afresh.",
        test: Test::All(&["2: 1......", "3: 1.......", "2: 1... ###. ...."]),
    },
    Rule {
        name: "until-nobody-moves",
        sentence: "The game goes on while any player can move",
        hint: "Look at the condition that ends the game: a player who is stuck must neither end it nor skip the others.",
        test: Test::All(&["1 1: 2#1...#", "1 1 1: 1#3#2...#", "1 1 1: 2#3.#1....#"]),
    },
    Rule {
        name: "walls-block",
        sentence: "Nobody passes through a wall",
        hint: "Look at the test for entering a cell: it must be made at every step, not only where a turn ends.",
        test: Test::All(&["4 1: 1#...2", "3 1: 1.#...2"]),
    },
    Rule {
        name: "unreachable",
        sentence: "The game ends even if some empty cells are out of reach",
        hint: "Look at the condition that ends the game: stop when a round takes nothing, not when no cell is empty. \
               Cells that are left over count for nobody.",
        test: Test::All(&["1: ##### #1#.# #####", "2 1: ####### #1.#.#2 #######"]),
    },
    Rule {
        name: "no-diagonals",
        sentence: "Cells that touch only at a corner are not neighbours",
        hint: "Look at the table of directions: there are four, each changing the row or the column but not both.",
        test: Test::All(&["1: #### #1## ##.# ####"]),
    },
    Rule {
        name: "no-wrapping",
        sentence: "A step off one edge does not come back at another",
        hint: "Look at the bounds check: an index of -1 is the last item in Python, and in a flat array one row's end \
               is next to the next row's start.",
        test: Test::All(&["1: ##. 1#. ###", "1: 1#."]),
    },
    Rule {
        name: "players-block",
        sentence: "Nobody takes or passes through another player's cell",
        hint: "Look at the test for entering a cell: only an empty one will do. Distances worked out for each player \
               alone ignore the other players.",
        test: Test::All(&["2 1: 12.", "5 1: 12...", "1 5 1: 213..."]),
    },
    Rule {
        name: "one-step",
        sentence: "At speed 1, a turn takes only the cells next to the player's own",
        hint: "Look for one step too many (<= for <), or a cell that spreads in the same step that took it.",
        test: Test::All(&["1 1: 1..2", "1 1: 1....2", "1 1: 1......2"]),
    },
    Rule {
        name: "turn-order",
        sentence: "Players move in order of their numbers, and a cell stays with the first to take it",
        hint: "Look at the order in which castles are queued: player 1 goes first wherever the castles stand. \
               Mark a cell as soon as it is reached.",
        test: Test::All(&["1 1: 2.1", "1 1: 2...1", "1 1 1: 3.2#1", "1 1 1: 3...1#2"]),
    },
    Rule {
        name: "whole-frontier",
        sentence: "A step moves a player's whole frontier by one cell",
        hint: "Look at what counts as a step: a whole layer of the queue, not one cell. Take the queue's size before \
               the layer's loop, since it changes inside.",
        test: Test::All(&["1 1: #.#### .1...2 #.####", "1 1: ...#.. ..1..2 ...#..", "1 1: 1..2 #### 1..2 #### 1..2"]),
    },
    Rule {
        name: "speed",
        sentence: "A turn is as many steps as that player's speed",
        hint: "Look at the loop over steps: whose speed it uses, whether every turn gets the full speed again, and \
               whether it is off by one, as when cells are taken only on leaving the queue.",
        test: Test::All(&["2 1: 1......2", "3 1: 1....2", "3 2: 1..........2", "4 1: 1...............2"]),
    },
    Rule {
        name: "whole-turn",
        sentence: "A player takes all the steps of a turn before the next player takes any",
        hint: "Look for one queue, or priority queue, that orders everybody's cells by steps or by steps ÷ speed. \
               The order is round, then player, then step.",
        test: Test::All(&["3 3: 1...2", "2 2: 1......2", "1 3: 1.2", "2 5: 1..2"]),
    },
    Rule {
        name: "corners",
        sentence: "A turn can go round corners",
        hint: "Look for a loop that walks one direction for the whole speed. Every step can take any direction.",
        test: Test::All(&["3 1: 1.# #.. ##2", "4 1: 1.## #..# ##.2"]),
    },
    Rule {
        name: "taken-cells-block",
        sentence: "A cell blocks the other players from the moment that it is taken",
        hint: "Look for a search on a copy of the grid, or with marks for each player, that does not see what the \
               others have just taken.",
        test: Test::All(&["1 9: #1# 2.. ###", "1 9: #1## #.## 2... ####", "2 9: #1## #.## 2... ####"]),
    },
    Rule {
        name: "steps-along-the-way",
        sentence: "Steps are counted along the way, not as the crow flies",
        hint: "Look for a distance worked out from coordinates. Count the steps in the search itself.",
        test: Test::All(&["5 1: 1..## ##.## ...## 2####", "3 1: 1. #. .. 2#"]),
    },
    Rule {
        name: "shortest-way",
        sentence: "A cell is reached by the shortest way",
        hint: "Look for recursion or a stack. A depth-first search reaches a cell the long way round, with fewer \
               steps left, and never returns to it. Search breadth first.",
        test: Test::All(&["3 1: 1...2 ..###", "4 1: 1....2 ...###", "4 1: ..#### 1....2 ..####"]),
    },
    Rule {
        name: "all-at-once",
        sentence: "A step starts from all of a player's cells at once",
        hint: "Look for a loop over castles, or over frontier cells, outside the loop over steps. Put them all in \
               one queue, then spread.",
        test: Test::All(&[
            "2 1: ..2 ... 11.",
            "2 1: 1### .### 1..2",
            "2 1: 1.## #..2 #1##",
            "3 1: 1#### .1..2",
            "3 1: #1### 1...2 #####",
            "2 1: 1..### ...### ##..## ##...2",
        ]),
    },
    Rule {
        name: "nine-players",
        sentence: "There can be nine players",
        hint: "Look at the test for a digit, which must take in 9; at the sizes of the arrays for players; and at \
               whether they count from 0 or 1.",
        test: Test::All(&["1 1 1 1 1 1 1 1 2: 123456789 .........", "1 1 1 1 1 1 1 1 2: 12345678...9"]),
    },
    Rule {
        name: "huge-speed",
        sentence: "A speed can be as high as 10⁹, and a turn ends when nothing is left to take",
        hint: "Look at the loop over steps: leave it when the frontier is empty. Speeds need 32 bits, and their sums \
               and products need 64.",
        test: Test::All(&[
            "12 1: 1.............2",
            "1000000000: 1.",
            "1000000000 1000000000 1000000000 1: 1.#2.#3.#4.....",
            "1000000000 1: 1...2",
            "65536 1: 1...2",
            "1 1000000000: 1...2#1.....",
        ]),
    },
    Rule {
        name: "long-paths",
        sentence: "A turn, or a game, can be far longer than the board's sides",
        hint: "Look for a cap on the speed, the rounds or a distance: a winding path can be half a million steps. \
               Recursion that deep needs a large stack.",
        test: Test::Large(&large::LONG_PATHS),
    },
    Rule {
        name: LARGEST_SIDE,
        sentence: "A side can be 1000 cells long",
        hint: "Look at the sizes of the arrays: counting from 1 needs 1002 with a border, and a row read as a \
               C string needs one more for its end.",
        test: Test::Large(&large::LONG_SIDES),
    },
];

pub static FULL_SIZE: Rule = Rule {
    name: "full-size",
    sentence: "A board can have a million cells",
    hint: "Look at the sizes of queues and counters, at caps on steps or rounds, and at the depth of any recursion.",
    test: Test::Large(&large::FULL_SIZE),
};

pub static TIME: Rule = Rule {
    name: "time",
    sentence: "A turn costs only as much as the cells that it takes",
    hint: "Look for work on the whole grid, or on all of a player's cells, in every turn or round: a scan, a copy, \
           or clearing an array. Keep each player's frontier from one turn to the next, and end a turn as soon as \
           that frontier is empty.",
    test: Test::Always,
};

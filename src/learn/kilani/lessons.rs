//! The Kilani course.

use super::{Question, Solved};
use crate::grid::{Cell, Player};
use crate::learn::course::Lesson;

pub const LESSONS: [Lesson<Question, Solved>; 7] = [
    Lesson {
        title: "Spreading from a castle",
        text: &[
            "In Kilani, players take cells by spreading from *castles*, such as [1]. Your program will count who gets \
             how many. A *step* goes to a *neighbour*: the cell above, below, left or right. The number in a cell is \
             its *distance*, the fewest steps from the castle.",
            "A program keeps a *queue*, a waiting line: an array, with an index that marks its front. To queue a cell \
             is to add it at the back. Each cell that leaves the front takes its untaken neighbours and queues them, \
             so all {taken} cells are taken nearest first. This is *breadth-first search*. The buttons under the \
             board spread it one step farther at a time.",
        ],
        code: &[
            "queue the castle",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its neighbours:",
            "    if it is not taken yet:",
            "      take it, and queue it",
        ],
        board: "1: ......... ......... ......... ...1..... ......... ......... .........",
        frames: Solved::distances,
        start: 2,
        question: Question::AtDistance(4),
        rules: &["four-ways", "edges", "next-round", "count-once", "no-wrapping", "shortest-way", "recursion"],
    },
    Lesson {
        title: "Walls, and cells out of reach",
        text: &[
            "The solid blocks are *walls*. A cell is *free* if it is inside the board, is not a wall, and is not \
             taken yet. The search takes only free cells, so it flows round walls by itself, and a distance counts \
             the steps of the way round.",
            "The search ends when the queue is empty, not when the board is full. Here {unreached} cells are never \
             reached, and a program that waited for them would run for ever.",
        ],
        code: &[
            "queue the castle",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its neighbours:",
            "    if it is free:",
            "      take it, and queue it",
        ],
        board: "1: ...#...... ...#.###.. .1.#.#..#. ...#.#..#. ......##.. ###...#... ......#.#.",
        frames: Solved::distances,
        start: 3,
        question: Question::OutOfReach,
        rules: &["walls", "walls-block", "unreachable", "no-diagonals", "corners", "steps-along-the-way"],
    },
    Lesson {
        title: "Many castles, one queue",
        text: &[
            "A player can have many castles, and one search does for them all. Queue all {castles} at the start, and \
             change nothing else. Cells still leave the queue nearest first, so each is reached from its nearest \
             castle.",
            "This time the buttons under the board remove one cell at a time. The board shows each waiting cell's \
             place in the queue, and lines show which cell took which.",
        ],
        code: &[
            "queue every castle",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its neighbours:",
            "    if it is free:",
            "      take it, and queue it",
        ],
        board: "1: ......1. .1..#... ....#... ..###... ....#..1",
        frames: Solved::queue,
        start: 3,
        question: Question::Farthest,
        rules: &["every-castle"],
    },
    Lesson {
        title: "Taking turns",
        text: &[
            "Now there are two players, [1] and [2], with a queue each. In a *round* each has one *turn*, in the \
             order of their numbers. A cell stays with whoever takes it first, and blocks the others as a wall does.",
            "Here a turn is one step. The cells in the queue when a step begins are a *layer*, and only they may \
             spread. The cells that they take join behind them, and must wait. So the program notes the queue's \
             length first, and removes just that many.",
        ],
        code: &[
            "queue each player's castles",
            "while any queue has cells:",
            "  for each player, in order:",
            "    count = their queue's length",
            "    repeat count times:",
            "      remove the front cell",
            "      for each of its neighbours:",
            "        if it is free:",
            "          take it, and queue it",
        ],
        board: "1 1: ......... .2..#.... ....#.... ......... ......1.. ..#......",
        frames: Solved::turns,
        start: 2,
        question: Question::EquallyNear,
        rules: &[
            "until-nobody-moves",
            "players-block",
            "one-step",
            "turn-order",
            "whole-frontier",
            "taken-cells-block",
        ],
    },
    Lesson {
        title: "Speed is a number of layers",
        text: &[
            "A player's *speed* is the number of steps in their turn. [1] has speed {speed}, so one turn spreads \
             {speed} layers, each from all their castles at once.",
            "It is tempting to make all the steps from one castle, and then all the steps from the next. That can \
             take too few cells. What the first castle took is no longer free, so it can block the way from the \
             second.",
        ],
        code: &[
            "queue each player's castles",
            "while any queue has cells:",
            "  for each player, in order:",
            "    repeat speed times:",
            "      count = their queue's length",
            "      repeat count times:",
            "        remove the front cell",
            "        for each of its neighbours:",
            "          if it is free:",
            "            take it, and queue it",
        ],
        board: "3 1: ...#..... .1.#..... ...#..... ##......2 .#1#..... ...#.....",
        frames: Solved::steps,
        start: 0,
        question: Question::MissedCastleByCastle,
        rules: &["resume", "speed", "whole-turn", "all-at-once"],
    },
    Lesson {
        title: "A speed of a billion",
        text: &[
            "[1] has speed {speed}, the most that the game allows, and [2] has speed {rival's speed}. A loop that \
             repeats a billion times takes seconds, even with nothing to do. So end a turn as soon as the player's \
             queue is empty.",
            "Why keep a queue at all? Without one, every step needs a *rescan*: a loop over the whole board, to find \
             the cells that can spread. Here rescans would look at {rescanned} cells, while only {taken} are ever \
             queued. On a large board, that is minutes in place of a second.",
        ],
        code: &[
            "queue each player's castles",
            "while any queue has cells:",
            "  for each player, in order:",
            "    repeat speed times:",
            "      count = their queue's length",
            "      if count is 0: end the turn",
            "      repeat count times:",
            "        remove the front cell",
            "        for each of its neighbours:",
            "          if it is free:",
            "            take it, and queue it",
        ],
        board: "1000000000 1: 1.#....#... ..#.##.#.#. ..#.#..2.#. ..#.#.####. ..#.#....#. ....#.##.#. ..#.#....#.",
        frames: Solved::costs,
        start: 0,
        question: Question::TakenBy(Player::from_index(1)),
        rules: &["huge-speed", "long-paths", "time"],
    },
    Lesson {
        title: "The whole program",
        text: &[
            "Your program reads the numbers of rows, columns and players, then each player's speed, then the rows: \
             `.` is an empty cell, `#` a wall and a digit a castle. It prints how many cells each player ends with, \
             castles included: `{output}` here.",
            "A cell is queued once at most, so *time* and *memory* grow only with the number of cells, whatever the \
             speeds. Even the largest board, of a million cells, is quick.",
        ],
        code: &[
            "read the speeds and the board",
            "queue each player's castles",
            "while any queue has cells:",
            "  for each player, in order:",
            "    repeat speed times:",
            "      count = their queue's length",
            "      if count is 0: end the turn",
            "      repeat count times:",
            "        remove the front cell",
            "        for each of its neighbours:",
            "          if it is free:",
            "            take it, and queue it",
            "print each player's number of cells",
        ],
        board: "1 2 1: 1...#.... ....#..3. .##...... ....#.##. ....#.... 2.......#",
        frames: Solved::turns,
        start: 0,
        question: Question::Taker(Cell::new(4, 7)),
        rules: &[],
    },
];

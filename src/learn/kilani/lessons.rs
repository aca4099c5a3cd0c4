//! The Kilani course.

use super::{Question, Solved};
use crate::grid::{Cell, Player};
use crate::learn::course::Lesson;

pub const LESSONS: [Lesson<Question, Solved>; 7] = [
    Lesson {
        title: "Spreading from a castle",
        text: &[
            "In Kilani a player takes cells by spreading from a *castle*, the disc [1]. A *step* goes from a cell to \
             a *neighbour*: the cell above, below, left or right. The number in a cell is its *distance*, the fewest \
             steps to it from the castle.",
            "To spread, a program keeps a *queue*: a waiting line that cells join at the back and leave from the \
             front. As a cell leaves, its new neighbours are taken, and join. So all {taken} cells are taken nearest \
             first. This is *breadth-first search*. Watch it with the arrows under the board.",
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
            "The solid blocks are *walls*. The search takes a cell only if it is *free*: on the board, not a wall, and \
             not taken yet. So it flows round walls by itself, and a distance counts the steps of the way round.",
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
            "A player can have many castles. There is no need for a search from each: put all {castles} in the queue \
             at the start, and change nothing else. Cells still leave the queue nearest first, so each is reached \
             from its nearest castle.",
            "This time the arrows go one cell at a time, and the numbers are places in the queue, not distances. \
             Lines show which cell took which.",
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
            "Here a turn is one step. Only the cells that were in the queue when the step began may spread: they are \
             a *layer*. Count them first, because their neighbours join the same queue, and must wait for the next \
             step.",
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
            "It is tempting to let one castle make all its steps, and then the next. That is wrong: the first \
             castle's new cells are no longer free, so they can block a castle that would have gone further through \
             them.",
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
            "[1] has speed {speed}, the most that the game allows, and [2] has speed {rival's speed}. A queue runs \
             empty long before a billion steps, so end the turn there. Counting through the rest would take seconds \
             in every round.",
            "The queue also saves looking for the cells that can spread. Without it, every step needs a *rescan*, a \
             look at the whole board. Here rescans look at {rescanned} cells, while only {taken} ever join a queue. \
             On a large board that can turn a second into many minutes.",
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
             castles included: `{output}` for this board.",
            "*Time.* A cell joins a queue once at most, so the work grows only with the number of cells, whatever \
             the speeds. *Memory.* So does the room for the board and the queues. The largest board has a million \
             cells.",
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

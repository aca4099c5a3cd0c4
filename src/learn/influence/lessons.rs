//! The Influence course.

use super::{LEARNER, Question, Solved};
use crate::grid::Cell;
use crate::learn::course::Lesson;

/// The move of the fourth lesson.
const MOVE: Cell = Cell::new(4, 3);

pub const LESSONS: [Lesson<Question, Solved>; 7] = [
    Lesson {
        title: "Six neighbours, and distance",
        text: &[
            "In Influence, *pieces* such as [1] claim the cells near them. Rows have letters, and columns have \
             numbers and slant to the right. This piece is on C3. Its *neighbours* are B3, B4, C2, C4, D2 and D3. A \
             *step* goes to a neighbour, and a cell's *distance* is the fewest steps from the piece.",
            "A program keeps a *queue*, a waiting line: an array, with an index that marks its front. To queue a cell \
             is to add it at the back. Each cell that leaves the front queues its unreached neighbours, so all \
             {cells} cells are reached nearest first. This is *breadth-first search*. The buttons under the board \
             spread it one step farther at a time.",
        ],
        code: &[
            "queue the piece, at distance 0",
            "while the queue has cells:",
            "  cell = remove the front one",
            "  for next in cell's neighbours:",
            "    if next is not reached yet:",
            "      queue next",
            "      distance[next] = distance[cell] + 1",
        ],
        board: "2: ....... ....... ..!.... ....... ....... ....... .......",
        frames: Solved::spread,
        start: 1,
        question: Question::AtDistance(3),
        rules: &["six-neighbours", "distance", "recursion"],
    },
    Lesson {
        title: "The nearest piece",
        text: &[
            "Now there are two players. A cell's distance is to its nearest piece, and that piece's player is its \
             *owner*. If both players are equally near, the cell is *tied*. A player's *Influence* is how many cells \
             they own: here [1] ends with {score} and [2] with {rival's score}.",
            "One search finds every owner. Queue all the pieces at the start. They spread together, so each cell is \
             first reached from its nearest piece, and gets the same owner as the cell that reached it.",
        ],
        code: &[
            "queue every piece, at distance 0",
            "each piece's owner = its player",
            "while the queue has cells:",
            "  cell = remove the front one",
            "  for next in cell's neighbours:",
            "    if next is not reached yet:",
            "      queue next",
            "      distance[next] = distance[cell] + 1",
            "      owner[next] = owner[cell]",
        ],
        board: "2: ....... .!..... ....... ....... ......@ ....... .!.....",
        frames: Solved::spread,
        start: 1,
        question: Question::NearestTo(Cell::new(3, 3)),
        rules: &["own-pieces"],
    },
    Lesson {
        title: "Ties spread too",
        text: &[
            "A cell that two players reach in the same step is tied, and counts for nobody. It is grey, with a dot \
             for each of them. Two pieces of one player make no tie.",
            "A tied cell stays in the queue, with “tied” as its owner. When it reaches a new cell, both players are \
             equally near that one too. So “tied” spreads like any other owner.",
        ],
        code: &[
            "queue every piece, at distance 0",
            "each piece's owner = its player",
            "while the queue has cells:",
            "  cell = remove the front one",
            "  for next in cell's neighbours:",
            "    if next is not reached yet:",
            "      queue next",
            "      distance[next] = distance[cell] + 1",
            "      owner[next] = owner[cell]",
            "    else if distance[next] > distance[cell]",
            "        and their owners differ:",
            "      owner[next] = “tied”",
        ],
        board: "3: ....... .!..... ....... .....@. ....... ....... ..#....",
        frames: Solved::spread,
        start: 2,
        question: Question::TiedAt(3),
        rules: &["ties", "far-ties", "every-rival"],
    },
    Lesson {
        title: "What one move wins",
        text: &[
            "A *move* puts one more piece on an empty cell. It *wins* each cell that is nearer to it than to any \
             other piece. Equally near is not enough. Its *gain* is the number of cells won that were not the \
             player's already.",
            "A formula counts the steps between two cells. Say the second is `down` rows lower and `right` columns \
             further right; either may be negative. A step changes each of `down`, `right` and `down + right` by one \
             at most, and the largest of them, without its minus sign, is the answer. From E4 to F5 they are 1, 1 and \
             2, so it is 2 steps.",
        ],
        code: &[
            "search for owners and distances",
            "gain = 0",
            "for each cell the player does not own:",
            "  if steps(move, cell) < distance[cell]:",
            "    add 1 to gain",
        ],
        board: "2: ....... .!..... ....... .....@. ....... ....... .......",
        frames: |solved| solved.one_move(MOVE),
        start: 0,
        question: Question::WonBy(MOVE),
        rules: &["one-move"],
    },
    Lesson {
        title: "Trying every move",
        text: &[
            "Your program must find the most Influence that a player can have after one move. The plain way is to try \
             each empty cell, always on the same board, and keep the best gain. The buttons under the board show each \
             try, with the cells gained in strong colour.",
            "Every try checks every cell. Here that is {moves} moves × {cells} cells = {checks} checks. A board with \
             twice the cells needs about four times the checks.",
        ],
        code: &[
            "search for owners and distances",
            "for each empty cell, as the move:",
            "  gain = 0",
            "  for each cell the player does not own:",
            "    if steps(move, cell) < distance[cell]:",
            "      add 1 to gain",
            "  keep the best gain",
        ],
        board: "2: !.... ..... ...@. ..... .....",
        frames: Solved::every_move,
        start: 0,
        question: Question::BestMove(LEARNER),
        rules: &["empty-cell", "each-move-alone", "most-influence", "any-cell"],
    },
    Lesson {
        title: "Every move at once",
        text: &[
            "Choose a cell, and ask which moves would win it. If its nearest piece is three steps away, every move \
             within two steps does. Those moves lie inside a six-sided *outline* round the cell.",
            "So for each cell that [1] does not own, add 1 to the gain of every move inside its outline. That gives \
             every move its whole gain without trying any: {outlined} additions here, in place of {checks} checks. \
             The buttons under the board show each outline, and then the gains.",
        ],
        code: &[
            "search for owners and distances",
            "every move's gain = 0",
            "for each cell the player does not own:",
            "  for each move inside its outline:",
            "    add 1 to that move's gain",
            "keep the best gain",
        ],
        board: "2: ...... .!.... ...... ....@. ...... ......",
        frames: Solved::outlines,
        start: 0,
        question: Question::RimOf(Cell::new(5, 1)),
        rules: &["time"],
    },
    Lesson {
        title: "The whole program",
        text: &[
            "Your program reads the number of boards. Each has its number of players, its number of rows, and then \
             the rows, with spaces between cells: `.` is empty, and `!` `@` `#` `$` are pieces. There are as many \
             columns as rows.",
            "For the first board it prints `DATA SET #1`, then each player's Influence after their best move, one to \
             a line: {output} here. On a full board nobody gains, and on an empty one any move wins every cell.",
            "The *time* is at most cells × cells additions for each player, which is quick, since a board has at most \
             26 rows. The *memory* is a few numbers for each cell.",
        ],
        code: &[
            "for each board:",
            "  search for owners and distances",
            "  for each player:",
            "    every move's gain = 0",
            "    for each cell the player does not own:",
            "      for each move inside its outline:",
            "        add 1 to that move's gain",
            "    print their Influence + best gain",
        ],
        board: "3: !..#. .@..! ....# ..@.. .....",
        frames: Solved::answers,
        start: 0,
        question: Question::BestMove(LEARNER),
        rules: &[],
    },
];

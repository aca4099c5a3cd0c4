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
            "Influence is played with *pieces*, such as [1], on six-sided cells. A cell is named by its row and \
             column, like C3. A *step* goes to one of the six *neighbours* that touch it. The number in a cell is its \
             *distance*, the fewest steps that reach it from the piece.",
            "A program keeps the cells that it has just reached in a *queue*, a waiting line: they join at the back \
             and leave from the front. So it reaches all {cells} cells in order of distance. This is *breadth-first \
             search*. Step through it with the arrows under the board.",
        ],
        code: &[
            "queue the piece",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its six neighbours:",
            "    if it is not reached yet:",
            "      note its distance, and queue it",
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
            "Each cell belongs to the player with the nearest piece: its *owner*. A player's number of cells is their \
             *Influence*. Here [1] ends with {score} and [2] with {rival's score}. A cell equally near both is grey, and \
             waits for the next lesson.",
            "One search finds every owner. Put all the pieces in the queue at the start. They spread together, so \
             each cell is first reached from its nearest piece, and has the same owner as the cell that reached it.",
        ],
        code: &[
            "queue every piece",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its six neighbours:",
            "    if it is not reached yet:",
            "      note its distance, and queue it",
            "      give it the front cell's owner",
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
            "A cell that two players reach in the same step is *tied*. It is grey, and counts for nobody. Two pieces \
             of one player make no tie.",
            "A tied cell stays in the queue, with “tied” as its owner. It passes that on like any other owner, since \
             the cells that it reaches first are equally near both players too.",
        ],
        code: &[
            "queue every piece",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its six neighbours:",
            "    if it is not reached yet:",
            "      note its distance, and queue it",
            "      give it the front cell's owner",
            "    if this step gave it another owner:",
            "      it is tied",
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
            "A *move* puts one more piece on an empty cell. It wins each cell that is nearer to it than to any piece \
             so far. Equally near is not enough. Its *gain* is the number of cells won that were not the player's \
             already.",
            "Steps from the move need no search. Count the rows down and the columns to the right, with up and left \
             as negative. The steps are the largest of `down`, `right` and `down + right`, ignoring minus signs.",
        ],
        code: &[
            "search for owners and distances",
            "gain = 0",
            "for each cell not the player's:",
            "  if steps from move < its distance:",
            "    add 1 to gain",
        ],
        board: "2: ....... .!..... ....... .....@. ....... ....... .......",
        frames: |solved| solved.one_move(MOVE),
        start: 0,
        question: Question::WonBy(MOVE),
        rules: &["one-move", "no-pieces"],
    },
    Lesson {
        title: "Trying every move",
        text: &[
            "The problem asks for the most Influence that a player can have after one move. The plain way is to try \
             each empty cell in turn, always on the same board, and keep the best gain. The arrows go through the \
             moves, and light up the cells that each wins.",
            "Every try looks at the whole board. Here that is {moves} moves × {cells} cells = {checks} looks. With \
             twice as many cells it would be about four times as much.",
        ],
        code: &[
            "search for owners and distances",
            "for each empty cell, as the move:",
            "  gain = 0",
            "  for each cell not the player's:",
            "    if steps from move < its distance:",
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
            "Turn the question round: which moves win this cell? Those that are fewer steps from it than its \
             distance. They fill a six-sided patch round it, its *outline*.",
            "For each cell that [1] does not own, add 1 to every move in its outline. Then each move has its gain, \
             and none was tried. Only cells in outlines are looked at: {outlined} here, where trying every move takes \
             {checks} looks. The arrows go through the outlines, and end on their sum.",
        ],
        code: &[
            "search for owners and distances",
            "every move's gain = 0",
            "for each cell not the player's:",
            "  for each move in its outline:",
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
            "The input gives the number of boards. Each has its number of players, the length of its side, and its \
             rows: `.` is an empty cell, and `!` `@` `#` `$` are pieces. For the first board print `DATA SET #1`, and \
             then a line for each player: {output} here. All players start from the same board, and if it is full \
             they gain nothing.",
            "*Time.* An outline is at most the whole board, so for each player the work is at most cells × cells. \
             *Memory.* A few numbers for each cell. The largest board is 26 cells a side.",
        ],
        code: &[
            "for each board:",
            "  search for owners and distances",
            "  for each player:",
            "    every move's gain = 0",
            "    for each cell not the player's:",
            "      for each move in its outline:",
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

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
             column. The piece is on C3, whose six *neighbours* are B3 and B4 above, C2 and C4 beside, and D2 and D3 \
             below. A *step* goes from a cell to a neighbour, and a cell's *distance* is the fewest steps to it from \
             the piece.",
            "To find distances, a program keeps a *queue*: a waiting line that cells join at the back and leave from \
             the front. As a cell leaves, its new neighbours join, one step farther than itself. So all {cells} \
             cells are reached nearest first. This is *breadth-first search*. Watch it with the arrows under the \
             board.",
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
            "Now two players have pieces, and a distance is the steps to the nearest piece of all. That piece's \
             player is the cell's *owner*. A player's number of cells is their *Influence*: here [1] ends with \
             {score} and [2] with {rival's score}. Cells that are equally near both get dots, and wait for the next \
             lesson.",
            "One search finds every owner. Put all the pieces in the queue at the start. They spread together, so \
             each cell is first reached from its nearest piece, and gets the same owner as the cell that reached it.",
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
            "A cell that two players reach in the same step is *tied*. It is grey, with a dot for each of them, and \
             counts for nobody. Two pieces of one player make no tie.",
            "A tied cell stays in the queue, with “tied” as its owner. It passes that on like any other owner, since \
             the cells that only it reaches first are equally near both players too.",
        ],
        code: &[
            "queue every piece",
            "while the queue has cells:",
            "  remove the front cell",
            "  for each of its six neighbours:",
            "    if it is not reached yet:",
            "      note its distance, and queue it",
            "      give it the front cell's owner",
            "    else if this same step reached it,",
            "        but gave it a different owner:",
            "      change its owner to “tied”",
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
             piece so far. Equally near is not enough. Its *gain* is the number of cells won that were not the \
             player's already.",
            "Steps from the move need no search. Count the rows `down` and the columns `right`, with up and left as \
             negative. Take the largest of `down`, `right` and `down + right`, ignoring minus signs. From E4 to F5 \
             those are 1, 1 and 2, so it is 2 steps.",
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
        rules: &["one-move"],
    },
    Lesson {
        title: "Trying every move",
        text: &[
            "Your program's task is to find the most Influence that a player can have after one move. The plain way \
             is to try each empty cell in turn, always on the same board, and keep the best gain. The arrows go \
             through the moves: strong colour is what each gains, and plain grey what it only ties.",
            "Every try looks at the whole board. Here that is {moves} moves × {cells} cells = {checks} looks. With \
             twice as many cells it would be about four times as many.",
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
            "Turn the question round: which moves win this cell? Say that its nearest piece is three steps away. \
             Then every move within two steps wins it. Those moves fill a six-sided patch round the cell, its \
             *outline*.",
            "So take each cell that [1] does not own, and add 1 to the gain of every move in its outline. In the end \
             each move has its whole gain, and none was tried. That is {outlined} looks here, where trying every \
             move takes {checks}. The arrows go through the outlines, and end on their sum.",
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
            "Your program reads the number of boards. For each it reads the number of players, the number of rows, \
             and the rows: `.` is an empty cell, and `!` `@` `#` `$` are the players' pieces. It prints `DATA SET \
             #1` for the first board, and then a line for each player with their Influence after their best move: \
             {output} here.",
            "All players start from the same board. On a full one nobody gains anything, and on an empty one any \
             move wins every cell.",
            "*Time.* An outline is at most the whole board, so a player needs at most cells × cells looks. The \
             largest board is 26 cells a side, which is quick. *Memory.* A few numbers for each cell.",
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

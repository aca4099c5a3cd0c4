//! Influence's rules. Every answer takes a search over moves, so the first boards leave one or two cells empty.

use super::{ANSWER_ONLY, LARGEST_SIDE, READS_INPUT, Rewrite, Rule, Test};
use crate::input::Input;
use crate::judge::workloads::influence as large;

const ONE_EMPTY: &str = "2: !@ @.";
const FULL: &str = "2: !@ @@";
const ONE_CELL: &str = "2: .";
const SURROUNDED: &str = "2: .!! !!! @!.";

static FLUSH_LEFT: Rewrite =
    Rewrite { apply: flush_left, note: "The same board passes when no row starts with a space." };

fn flush_left(input: &Input) -> String {
    input.to_string().lines().flat_map(|line| [line.trim_start(), "\n"]).collect()
}

pub static RULES: [Rule; 20] = [
    Rule {
        name: READS_INPUT,
        sentence: "The program reads a data set and prints each player's Influence",
        hint: "Look at reading and printing: the number of data sets, then the players, the size and the rows, all \
               from standard input. A cell under a piece counts for its owner.",
        test: Test::Any(&[ONE_EMPTY, FULL, ONE_CELL, SURROUNDED]),
    },
    Rule {
        name: ANSWER_ONLY,
        sentence: "The output is DATA SET #K and a line for each player, and nothing else",
        hint: "Look at every statement that prints, and at the heading's capitals and number, which starts at 1.",
        test: Test::Always,
    },
    Rule {
        name: "one-move",
        sentence: "A player's answer counts all their pieces, and the one that they add",
        hint: "Look at what is printed: the whole Influence after the move, not that before it or the gain. \
               A player can have many pieces. Look also at whether the move is tried: any empty cell will do, \
               on the edge or tied.",
        test: Test::FirstPlayer(&["2: !!! !!! @.@", "2: !!! !.! @@@"]),
    },
    Rule {
        name: "same-board",
        sentence: "Every player starts from the given board",
        hint: "Look at what one player's search leaves for the next: their best move must come off the board, and \
               the best score so far must be reset.",
        test: Test::All(&["2: !!! !.! @@!", "2: !!! !!. @@@"]),
    },
    Rule {
        name: "empty-cell",
        sentence: "A piece can be put only on an empty cell",
        hint: "Look at the loop over moves: it must skip every cell that holds a piece, whoever's it is.",
        test: Test::All(&[ONE_EMPTY, "2: !. !@"]),
    },
    Rule {
        name: "full-board",
        sentence: "On a full board a player passes, and keeps their present Influence",
        hint: "Look at what happens with no move to try: the best score keeps its first value, and a list of scores is empty.",
        test: Test::All(&[FULL, "2: !@! @!@ !!@"]),
    },
    Rule {
        name: "own-pieces",
        sentence: "A cell equally near two pieces of one player is that player's",
        hint: "Look at where a tie is found: compare the pieces' owners, not only their distances.",
        test: Test::FirstPlayer(&[SURROUNDED]),
    },
    Rule {
        name: "each-move-alone",
        sentence: "Each move is tried alone, on the given board",
        hint: "Look at the end of the loop over moves: take the trial piece off, and reset distances and counts.",
        test: Test::All(&["2: !!. @!! !!.", "2: !!@ .!! !!."]),
    },
    Rule {
        name: "ties",
        sentence: "A cell equally near two players counts for nobody",
        hint: "Look for <= where < belongs, or for a search that leaves a cell with whoever reaches it first. \
               A tied cell stays tied when a third piece is just as near.",
        // Each empty cell has both players in its own row and column, so it is tied whatever the diagonal.
        test: Test::All(&["2: !. .@", "2: .!! @.! !!!", "2: .!! @.@ !!!", "2: .@! !.@ !@@"]),
    },
    Rule {
        name: "six-neighbours",
        sentence: "A cell touches six others: two in its row, two above and two below",
        hint: "Look at the table of directions, or the formula for distance. In rows and columns the neighbours are \
               (0, ±1), (±1, 0), (-1, +1) and (+1, -1), in odd and even rows alike.",
        test: Test::All(&["2: !. @.", "2: !@ ..", "2: .! @.", "2: !!! !!. @@.", "2: !!! !@! @..", "2: !!! .!! .@@"]),
    },
    Rule {
        name: "distance",
        sentence: "Distance is the least number of steps from cell to cell",
        hint: "Look at the formula, which is the largest of |dr|, |dc| and |dr + dc|; or at the search, which must \
               be breadth first, and must not step off the board.",
        test: Test::All(&["2: ..! .@. !..", "2: !... .... .@.. ..!.", "2: .!.. .... ...! .@.."]),
    },
    Rule {
        name: "far-ties",
        sentence: "Cells beyond a tied cell can be tied too",
        hint: "Look at what the search does with a tied cell: it must spread on, as tied. Look also at the \
               distance between cells that are far apart.",
        test: Test::All(&["2: !.. ... ..@", "2: ... .!. @..", "2: .!. @.! .@.", "2: !.. ... @..", "2: @@! ... ..."]),
    },
    Rule {
        name: "most-influence",
        sentence: "The best move gives the player the most Influence, whatever it does to the others",
        hint: "Look at what the search maximises: the player's own cells, not a lead or the cells taken from a rival.",
        test: Test::All(&["2: .!@ ... ...", "2: ... !.. @.."]),
    },
    Rule {
        name: "any-cell",
        sentence: "The best move can be on any empty cell",
        hint: "Look at the loop over moves: its bounds, and any shortcut that tries only some cells. The best cell \
               can be far from every piece, or already within the player's Influence.",
        test: Test::All(&[
            "2: .!.@ .... .... ....",
            "2: ...! .... .... ...@",
            "2: !... .... .... ...@",
            "2: !!!! !!!! !!@@ !!@.",
            // The best cells are the player's already, and three steps from the rival.
            "2: @..! .... .... ...@",
            // They are three steps from every piece; then four from the rival.
            "2: !.... @.... ..... ....@ .....",
            "2: .!.... @..... ...... ...... ...... .....@",
        ]),
    },
    Rule {
        name: "no-pieces",
        sentence: "A player without a piece has no Influence, but moves like anyone else",
        hint: "Look at what stands for the distance to a player with no piece, and at any list of players that is \
               made from the pieces on the board.",
        test: Test::All(&["2: !. ..", "2: !! !!", "2: .. ..", ONE_CELL, "2: !", "2: ... .@. ..."]),
    },
    Rule {
        name: "every-rival",
        sentence: "With three players, a cell must be nearer to its holder than to both others",
        hint: "Look at the comparison: it must take the nearest piece of all the other players, not of one. \
               A # is the third player's piece, not a wall.",
        test: Test::All(&["3: !@ #.", "3: !.. ... @.#", "3: .!. @.# ...", "3: !. .."]),
    },
    Rule {
        name: "four-players",
        sentence: "There can be four players, whose pieces are ! @ # and $",
        hint: "Look at where a symbol becomes a player, at the sizes of the arrays, and at how many lines are printed.",
        test: Test::All(&["4: !@ #$", "4: !.@ ... #.$", "4: !@# $.! @#$", "4: !@ @!"]),
    },
    Rule {
        name: "data-sets",
        sentence: "Each data set is solved afresh",
        hint: "Look for anything that is set once, outside the loop over data sets: pieces, the grid, distances, \
               best scores. Look also at reading the next data set's first line.",
        test: Test::All(&[
            "2: !. .@ | 2: !. .@",
            "2: !!! !.! @@@ | 2: .. @!",
            "4: !@ #$ | 2: ... .!. ..@ | 3: .",
            "2: ... ... ... | 2: !@ @@",
        ]),
    },
    Rule {
        name: "indented-rows",
        sentence: "Rows can start with spaces",
        hint: "Look at how a row is read: take its symbols as words, not by their places in the line.",
        test: Test::Underlying(&["2: ..... ..... ..... ..... !...@"], &FLUSH_LEFT),
    },
    Rule {
        name: LARGEST_SIDE,
        sentence: "A side can be 26 cells long",
        hint: "Look at the sizes of the arrays and of the buffer for a line, at reading a size of two digits, and at \
               what stands for infinity: cells can be 50 steps apart.",
        test: Test::Large(&large::LONG_SIDES),
    },
];

pub static FULL_SIZE: Rule = Rule {
    name: "full-size",
    sentence: "A file can hold 100 data sets of any size",
    hint: "Look at the sizes of arrays and queues, and at anything that grows from one data set to the next.",
    test: Test::Large(&large::FULL_SIZE),
};

pub static TIME: Rule = Rule {
    name: "time",
    sentence: "Trying a move costs about one pass over the board",
    hint: "Look for a search from every cell or every piece for each move. Work out the distances to the given \
           pieces once, and compare each move with those.",
    test: Test::Always,
};

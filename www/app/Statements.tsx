// Both contest problems in full, so that a visitor can solve them from the page alone.

import type { ComponentChildren } from "preact";

function Sample({ input, output }: { input: string; output: string }) {
  return (
    <div class="sample">
      {Object.entries({ "Sample input": input, "Sample output": output }).map(([title, text]) => (
        <figure key={title}>
          <figcaption>{title}</figcaption>
          <pre class="code">{text}</pre>
        </figure>
      ))}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <p>
      <b>{title}.</b> {children}
    </p>
  );
}

export function InfluenceStatement() {
  return (
    <>
      <p>
        The board is a rhombus of D×D hexagons, each row half a cell to the right of the one above. So the cell in row r
        and column c touches (r, c−1), (r, c+1), (r−1, c), (r−1, c+1), (r+1, c−1) and (r+1, c).
      </p>
      <p>
        A player's Influence is the number of cells that are fewer steps from one of their pieces than from any other
        player's. A cell under a piece counts for its owner, and pieces block no path. Find the highest Influence that
        each player can have after putting one more piece on an empty cell. Every player starts from the given board,
        and may have no piece on it. On a full board a player passes.
      </p>
      <Part title="Input">
        The number of data sets, from 1 to 100. Each has a line with the number of players P, from 2 to 4; a line with
        D, from 1 to 26; and D rows of D symbols with spaces between them, and perhaps round them. A dot is an empty
        cell, and ! @ # $ are the pieces of players 1 to 4.
      </Part>
      <Part title="Output">
        For the Kth data set, from 1, the line DATA SET #K, and then a line with each player's highest Influence.
      </Part>
      <Sample
        input={"1\n3\n5\n! . . # .\n . @ . . !\n  . . . . #\n   . . @ . .\n    . . . . ."}
        output={"DATA SET #1\n5\n13\n7"}
      />
      <p class="hint">
        “Another Version of the Truth”, ICPC South Central USA 2007. Baekjoon, which has closed, allowed 1 second and
        128 MB.
      </p>
    </>
  );
}

export function KilaniStatement() {
  return (
    <>
      <p>
        A grid of n rows and m columns holds empty cells, walls and the castles of p players. In each round the players
        take a turn, from player 1 to player p. In a turn, player i takes every empty cell that is at most sᵢ steps from
        any cell of theirs. A step goes up, down, left or right, and never into a wall or another player's cell. The
        game ends when nobody can take a cell, so some cells may stay empty.
      </p>
      <Part title="Input">
        A line with n and m, from 1 to 1000, and p, from 1 to 9. A line with the p speeds sᵢ, from 1 to 10⁹. Then n rows
        of m symbols: a dot for an empty cell, # for a wall, and a digit for that player's castle. Every player has at
        least one castle.
      </Part>
      <Part title="Output">One line with each player's number of cells at the end, castles included.</Part>
      <Sample input={"3 3 2\n1 1\n1..\n...\n..2"} output="6 3" />
      <p class="hint">
        <a href="https://codeforces.com/problemset/problem/1105/D" target="_blank" rel="noreferrer">
          “Kilani and the Game”, Codeforces 1105D
        </a>
        , allows 2 seconds and 256 MB.
      </p>
    </>
  );
}

// The bar under a game in play: whose turn it is, or who won.

import { isAtLatest, match, played, showMove, startMatch } from "../../document/match";
import { influence } from "../../document/studies";
import { hint, thought } from "../../document/thinking";
import type { Match } from "../../document/work";
import type { Advice } from "../../engine/bindings";
import { IconButton } from "../controls/Icon";
import { Badge } from "../controls/players";
import { Button } from "../controls/Section";
import { counted, figure, listed, signed } from "../controls/words";
import { nameOf } from "./seats";

function result({ seats }: Match): string {
  const { leaders = [], standings = [] } = influence.value ?? {};
  const names = leaders.map((leader) => nameOf(seats, leader));
  const scores = standings.map(({ score }) => score).sort((one, other) => other - one);
  if (leaders.length === standings.length) return `A draw at ${figure(scores[0] ?? 0)} each`;
  if (leaders.length > 1) return `A draw between ${listed(names)}`;
  return `${names[0]} ${names[0] === "You" ? "win" : "wins"}, ${scores.map(figure).join(" to ")}`;
}

function outlook({ name, finding: { margin, exact, depth } }: Advice): string {
  return `${name}, margin ${signed(margin)} (${exact ? "exact" : `best found, ${counted(depth, "move")} deep`})`;
}

function detail(toMove: number): string {
  const { purpose, best } = thought.value ?? {};
  if (purpose === "move") return `thinking${best ? `, ${counted(best.finding.depth, "move")} deep` : ""}…`;
  if (hint.value) return `try ${outlook(hint.value)}${purpose ? "…" : ""}`;
  return purpose ? "looking for a hint…" : `${counted(played.value?.piecesLeft[toMove - 1] ?? 0, "piece")} left`;
}

export function Turn() {
  const game = match.value;
  if (!game || !played.value) return null;
  const { toMove } = played.value;
  const name = toMove && nameOf(game.seats, toMove);
  return (
    <div class="turn">
      <p aria-live="polite">
        {toMove ? (
          <>
            <Badge player={toMove} /> <b>{name === "You" ? "Your turn" : `${name} to move`}</b> · {detail(toMove)}
          </>
        ) : (
          <b>{result(game)}</b>
        )}
      </p>
      <div class="row end">
        {!toMove && (
          <Button kind="primary" onClick={() => startMatch(game)}>
            Rematch
          </Button>
        )}
        <IconButton
          icon="previous"
          label="Previous move"
          onClick={() => showMove(game.shown - 1)}
          isSpent={game.shown === 0}
        />
        <IconButton icon="next" label="Next move" onClick={() => showMove(game.shown + 1)} isSpent={isAtLatest.value} />
      </div>
    </div>
  );
}

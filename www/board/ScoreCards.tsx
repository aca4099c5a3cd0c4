// The scores where there is no table: on a phone, and in an embedded page.

import { isEmbedded } from "../document/embedding";
import { pictureLacks } from "../document/selectors";
import type { State } from "../store/state";
import { usePage, useSelect } from "../ui/page";
import { formatNumber } from "../ui/words";
import { activePlayer, toolInHand } from "./options";
import { Badge, colourOf } from "./players";
import { choosePlayer } from "./pointing";
import { stageSpecOf } from "./stages";

/** So many letters of notes fit across a phone, beside the badges. */
const MAX_LETTERS = 36;

/** An embedded page keeps only the first tool, and in a game nobody chooses whose turn it is. */
function isChoosable(state: State): boolean {
  const { tools, turns } = stageSpecOf(state);
  return !turns && (tools[0] === "piece" || !isEmbedded(state));
}

export function ScoreCards({ cards }: { cards: { score: number; notes: string[] }[] }) {
  const { send } = usePage();
  const chosen = useSelect((state) => toolInHand(state) === "piece" && activePlayer(state));
  const isBehind = useSelect((state) => pictureLacks(state).board || pictureLacks(state).text);
  const isLong =
    cards.length * Math.max(...cards.flatMap(({ notes }) => notes.map(({ length }) => length))) > MAX_LETTERS;
  const Card = useSelect(isChoosable) ? "button" : "div";
  return (
    <ul class={`cards ${cards.length > 4 ? "many" : isLong ? "long" : ""}`} aria-label="Scores">
      {cards.map(({ score, notes }, index) => {
        const player = index + 1;
        const choice = { "aria-pressed": chosen === player, onClick: () => send(choosePlayer, player) };
        return (
          <li key={player} class={chosen === player ? "chosen" : undefined} style={{ "--player": colourOf(player) }}>
            <Card {...(Card === "button" && choice)}>
              <Badge player={player} />{" "}
              <span>
                <b>{formatNumber(score)}</b>
                {(isBehind ? ["earlier board"] : notes).map((note) => (
                  <small key={note}> {note}</small>
                ))}
              </span>
            </Card>
          </li>
        );
      })}
    </ul>
  );
}

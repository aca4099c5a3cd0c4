// On a phone the tables lie below the first screen, so this line keeps the scores in sight.

import { match } from "../document/match";
import { influence, shown } from "../document/studies";
import { now } from "../document/timeline";
import { Badge } from "./controls/players";
import { figure } from "./controls/words";

export function ScoreStrip() {
  const study = shown.value?.study;
  const present = influence.value?.standings.map(({ score }) => score) ?? now.value?.counts ?? [];
  return (
    <ul class="strip" aria-label="Scores">
      {present.map((score, index) => (
        <li key={index}>
          <Badge player={index + 1} /> {figure(score)}
          {!match.value && (
            <>
              {" → "}
              <b>{figure(study?.scores[study.dataSet]?.[index] ?? 0)}</b>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

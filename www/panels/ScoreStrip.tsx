// Keeps the scores in sight where the tables are not: on a phone, and in an embedded page.

import { concealsAnswer } from "../board/state";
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
          {!concealsAnswer.value && (
            <>
              {" → "}
              <b>{figure(study?.scores[study.dataSet]?.[index] ?? 0)}</b>
            </>
          )}
        </li>
      ))}
      {study && !concealsAnswer.value && (
        <li>
          <small>now → {influence.value ? "best" : "final"}</small>
        </li>
      )}
    </ul>
  );
}

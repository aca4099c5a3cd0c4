// Keeps the scores in sight where the tables are not: on a phone, and in an embedded page.

import { isNarrow } from "../board/media";
import { concealsAnswer, explains, probe } from "../board/state";
import { influence, shown } from "../document/studies";
import { now } from "../document/timeline";
import { Badge } from "./controls/players";
import { figure } from "./controls/words";

/** What the present scores are set beside. */
function outlook(): { name: string; scores: number[] | undefined } | undefined {
  const effect = isNarrow.value && explains.value && probe.value?.game === "influence" && probe.value.effect;
  if (effect) return { name: "then", scores: effect.scores };
  const study = shown.value?.study;
  if (!study || concealsAnswer.value) return undefined;
  return { name: influence.value ? "best" : "final", scores: study.scores[study.dataSet] };
}

export function ScoreStrip() {
  const present = influence.value?.standings.map(({ score }) => score) ?? now.value?.counts ?? [];
  const [study, later] = [shown.value?.study, outlook()];
  // Columns as wide as the numbers can get, so that the lines never wrap anew and move the board under a finger.
  const { rows = 0, columns = 0 } = study?.size ?? {};
  const digits = figure(rows * columns - 1).length;
  return (
    <ul class="strip" aria-label="Scores" style={{ "--digits": digits }}>
      {present.map((score, index) => (
        <li key={index}>
          <Badge player={index + 1} /> {figure(score)}
          {later && (
            <>
              {" → "}
              <b>{figure(later.scores?.[index] ?? 0)}</b>
            </>
          )}
        </li>
      ))}
      {study && (
        <li>
          <small>{later ? `now → ${later.name}` : "cells held"}</small>
        </li>
      )}
    </ul>
  );
}

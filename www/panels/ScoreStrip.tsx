// Keeps the scores in sight where the tables are not: on a phone, and in an embedded page.

import { usePage, useSelect } from "../board/page";
import {
  concealsAnswer,
  gameRow,
  influenceSummary,
  isBehind,
  kilaniSummary,
  previews,
  studyOnShow,
} from "../store/selectors";
import { formatNumber, formatOrDots } from "../words";
import { Badge } from "./controls/players";

/** What the present scores are set beside. */
function useOutlook(): { name: string; scores: number[] | undefined } | undefined {
  const { media, probe } = usePage();
  const study = useSelect(studyOnShow)?.study;
  const { answerName } = useSelect(gameRow);
  const isPreviewing = useSelect(previews);
  const isConcealed = useSelect(concealsAnswer);
  const effect = media.isCompact.value && isPreviewing && probe.value?.game === "influence" && probe.value.effect;
  if (effect) return { name: "then", scores: effect.scores };
  return study && !isConcealed ? { name: answerName, scores: study.scoreTable.scores[study.dataSet] } : undefined;
}

export function ScoreStrip() {
  const { counts } = usePage();
  const present = useSelect(influenceSummary)?.standings.map(({ score }) => score) ?? counts.value ?? [];
  const study = useSelect(studyOnShow)?.study;
  const later = useOutlook();
  const isEarlier = useSelect(isBehind);
  const speeds = useSelect(kilaniSummary)?.speeds.map((speed) => `speed ${formatNumber(speed)}`) ?? [];
  // Columns as wide as the numbers will get, so that the lines never wrap anew and move the board under a finger.
  const digits = formatNumber(Math.max(10, ...present, ...(study?.scoreTable.scores[study.dataSet] ?? []))).length;
  const longestSpeed = Math.max(0, ...speeds.map(({ length }) => length));
  return (
    <ul class="strip" aria-label="Scores" style={{ "--digits": digits, "--speed-letters": longestSpeed }}>
      {present.map((score, index) => (
        <li key={index}>
          <Badge player={index + 1} />{" "}
          <span>
            {formatNumber(score)}
            {later && (
              <>
                {" → "}
                <b>{formatOrDots(later.scores?.[index])}</b>
              </>
            )}
            {speeds[index] && <small> {speeds[index]}</small>}
          </span>
        </li>
      ))}
      {study && (
        <li>
          <small>{isEarlier ? "earlier board" : later ? `now → ${later.name}` : "cells held"}</small>
        </li>
      )}
    </ul>
  );
}

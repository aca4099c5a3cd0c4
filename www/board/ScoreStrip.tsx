// Keeps the scores in sight where the tables are not: on a phone, and in an embedded page.

import { pictureLacks, studyOnShow } from "../document/selectors";
import { useSelect, useSteady } from "../ui/page";
import { formatNumber, formatOrDots } from "../ui/words";
import { concealsAnswer } from "./options";
import { Badge } from "./players";

interface Props {
  present: readonly number[];
  /** What a player's entry in the answer is called. */
  answerName: string;
  /** The scores after the move that is pointed at, in place of the answer. */
  preview?: readonly number[];
  /** A few words on each player. */
  notes?: string[];
}

export function ScoreStrip({ present, answerName, preview, notes = [] }: Props) {
  const study = useSelect(studyOnShow);
  const lacks = useSteady(pictureLacks);
  const isConcealed = useSelect(concealsAnswer);
  const answer = study?.scoreTable.scores[study.dataSet];
  const later = preview ?? (isConcealed ? undefined : answer);
  const key = later ? `now → ${preview ? "then" : answerName}` : "cells held";
  // Columns as wide as the numbers will get, so that the lines never wrap anew and move the board under a finger.
  const digits = formatNumber(Math.max(10, ...present, ...(answer ?? []))).length;
  const longestNote = Math.max(0, ...notes.map(({ length }) => length));
  return (
    <ul class="strip" aria-label="Scores" style={{ "--digits": digits, "--speed-letters": longestNote }}>
      {present.map((score, index) => (
        <li key={index}>
          <Badge player={index + 1} />{" "}
          <span>
            {formatNumber(score)}
            {later && (
              <>
                {" → "}
                <b>{formatOrDots(later[index])}</b>
              </>
            )}
            {notes[index] && <small> {notes[index]}</small>}
          </span>
        </li>
      ))}
      {study && (
        <li>
          <small>{lacks.change || lacks.text ? "earlier board" : key}</small>
        </li>
      )}
    </ul>
  );
}

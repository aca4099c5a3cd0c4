import { colourOf } from "./players";

/** Each player's share of the board, and the `rest` that is nobody's. */
export function ShareBar({ scores, rest }: { scores: readonly number[]; rest: number }) {
  return (
    <div class="shares" aria-hidden="true">
      {scores.map(
        (score, index) =>
          score > 0 && <span key={index} style={{ flexGrow: score, background: colourOf(index + 1) }} />,
      )}
      {(rest > 0 || scores.every((score) => score === 0)) && <span style={{ flexGrow: rest || 1 }} />}
    </div>
  );
}

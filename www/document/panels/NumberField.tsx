import { useEffect, useState } from "preact/hooks";
import type { State } from "../../store/state";
import { warn } from "../../ui/notices";
import { usePage, useSelect } from "../../ui/page";
import { formatNumber } from "../../ui/words";
import { pictureLacks, sourceOnShow } from "../selectors";

interface Props {
  label: string;
  value: number;
  min: number;
  /** Left out where Rust holds the limit, and names it in its refusal. */
  max?: number;
  /** Also called with the present value, if the user enters that. */
  onChange: (value: number) => void;
}

const LARGEST = 2 ** 32 - 1;

/** What was typed for one board means nothing for the next. */
function boardOf(state: State): string {
  const { id, input, dataSet } = sourceOnShow(state) ?? {};
  return [id, input, dataSet].join();
}

/** The change event would also tell a spin, but it does not fire when the same number is typed again. */
function isSpin({ inputType }: InputEvent): boolean {
  return !inputType || inputType === "insertReplacementText";
}

/** A browser would spin a field that has the focus. One that is read-only for that moment lets the page scroll. */
function ignoreWheel(field: HTMLInputElement): void {
  field.readOnly = true;
  setTimeout(() => field.removeAttribute("readonly"));
}

/** A whole number that takes effect on Enter, on a spin, or on leaving the field. Escape goes back to `value`. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const { send } = usePage();
  const board = useSelect(boardOf);
  const isCatchingUp = useSelect((state) => pictureLacks(state).edit || pictureLacks(state).change);
  const [entry, setEntry] = useState<{ text: string; board: string; isEntered: boolean }>();
  // A number that was entered stays until `value` has caught up with it, so that the next spin goes on from there.
  const shown = entry?.board === board && (!entry.isEntered || isCatchingUp) ? entry : undefined;
  useEffect(() => {
    if (!isCatchingUp && entry?.isEntered) setEntry(undefined);
  });
  const finish = (field: HTMLInputElement) => {
    const number = field.valueAsNumber;
    const isValid = Number.isInteger(number) && number >= min && number <= (max ?? LARGEST);
    setEntry(isValid ? { text: field.value, board, isEntered: true } : undefined);
    if (isValid) return onChange(number);
    if (number > LARGEST && !max) return send(warn, `${label}: that number is too large.`);
    const range =
      max === undefined ? `, ${formatNumber(min)} or more` : ` from ${formatNumber(min)} to ${formatNumber(max)}`;
    send(warn, `${label} must be a whole number${range}.`);
  };
  return (
    <input
      type="number"
      aria-label={label}
      min={min}
      max={max}
      style={{ "--digits": String(shown?.text ?? value).length }}
      value={shown?.text ?? value}
      onInput={(event) =>
        isSpin(event)
          ? finish(event.currentTarget)
          : setEntry({ text: event.currentTarget.value, board, isEntered: false })
      }
      onKeyDown={(event) => {
        if (event.key === "Enter") finish(event.currentTarget);
        if (event.key === "Escape") setEntry(undefined);
      }}
      onWheel={({ currentTarget }) => ignoreWheel(currentTarget)}
      onBlur={(event) => shown?.isEntered === false && finish(event.currentTarget)}
    />
  );
}

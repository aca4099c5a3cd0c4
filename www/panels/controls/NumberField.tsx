import { useSignal } from "@preact/signals";
import { warn } from "../../document/notices";
import { figure } from "./words";

interface Props {
  label: string;
  value: number;
  min: number;
  /** Left out where Rust holds the limit, and names it in its refusal. */
  max?: number;
  onChange: (value: number) => void;
}

const LARGEST = 2 ** 32 - 1;

/** A whole number that takes effect on Enter, on a spin, or on leaving the field. Otherwise it shows `value`. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const typed = useSignal<string | null>(null);
  const finish = (field: HTMLInputElement) => {
    const number = field.valueAsNumber;
    typed.value = null;
    field.value = String(value);
    if (Number.isInteger(number) && number >= min && number <= (max ?? LARGEST)) return onChange(number);
    if (number > LARGEST && !max) return warn(`${label}: that number is too large.`);
    const range = max === undefined ? `, ${figure(min)} or more` : ` from ${figure(min)} to ${figure(max)}`;
    warn(`${label} must be a whole number${range}.`);
  };
  return (
    <input
      type="number"
      aria-label={label}
      min={min}
      max={max}
      style={{ "--digits": String(typed.value ?? value).length }}
      value={typed.value ?? value}
      onInput={(event) => {
        typed.value = event.currentTarget.value;
      }}
      onKeyDown={({ key }) => key === "Enter" && typed.value === null && onChange(value)}
      onChange={(event) => finish(event.currentTarget)}
    />
  );
}

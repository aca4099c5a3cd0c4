import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { usePage } from "./page";

export interface Option<Value> {
  value: Value;
  label: string;
  /** For a phone. */
  shortLabel?: string;
  /** Shown in place of the label where there is room for buttons. */
  face?: ComponentChildren;
}

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, options, value, onChange }: Props<Value>) {
  const choose = (index: number) => options[index] && onChange(options[index].value);
  return (
    <select aria-label={label} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {options.map((option) => (
        <option key={option.label} selected={option.value === value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** A row of radio buttons that look like one control. */
export function Segments<Value>({
  label,
  options,
  value,
  onChange,
  look = "segments",
}: Props<Value> & { look?: "segments" | "tabs" }) {
  const name = useId();
  const { isNarrow } = usePage().media;
  return (
    <div class={look} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.label}>
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.face ?? ((isNarrow.value && option.shortLabel) || option.label)}
        </label>
      ))}
    </div>
  );
}

/** Buttons where there is room, and a drop-down list where there is not. */
export function Choice<Value>(props: Props<Value>) {
  return usePage().media.isCompact.value ? <Select {...props} /> : <Segments {...props} />;
}

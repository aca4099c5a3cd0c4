import { IconButton } from "../../ui/Icon";
import { capitalised, formatNumber } from "../../ui/words";
import { NumberField } from "./NumberField";

interface Props {
  noun: string;
  index: number;
  count: number;
  onChange: (index: number) => void;
}

export function Pager({ noun, index, count, onChange }: Props) {
  if (count < 2) return null;
  const name = capitalised(noun);
  return (
    <div class="row pager">
      <IconButton
        icon="previous"
        label={`${name} before`}
        onClick={() => onChange(index - 1)}
        isDisabled={index === 0}
      />
      {noun}
      <NumberField label={name} value={index + 1} min={1} max={count} onChange={(number) => onChange(number - 1)} />
      of {formatNumber(count)}
      <IconButton
        icon="next"
        label={`${name} after`}
        onClick={() => onChange(index + 1)}
        isDisabled={index === count - 1}
      />
    </div>
  );
}

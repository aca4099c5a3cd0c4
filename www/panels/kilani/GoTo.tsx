import { goToCell } from "../../board/camera";
import { isNarrow } from "../../board/media";
import { selected } from "../../board/state";
import { kilani, shown } from "../../document/studies";
import { goToRound, now } from "../../document/timeline";
import { NumberField } from "../controls/NumberField";
import { Field, Fold } from "../controls/Section";
import { capitalised } from "../controls/words";
import { Tempo } from "./Timeline";

function RoundField() {
  return (
    <NumberField
      label="Go to round"
      value={now.value?.round ?? 0}
      min={0}
      max={kilani.value?.rounds}
      onChange={goToRound}
    />
  );
}

function CellField({ axis, count }: { axis: "row" | "column"; count: number }) {
  const cell = selected.value ?? { row: 0, column: 0 };
  const goTo = (number: number) => goToCell({ ...cell, [axis]: number - 1 });
  return (
    <Field label={capitalised(axis)}>
      <NumberField label={`Go to ${axis}`} value={cell[axis] + 1} min={1} max={count} onChange={goTo} />
    </Field>
  );
}

export function GoTo() {
  const size = shown.value?.study.size;
  if (!size) return null;
  return (
    <Fold title="Go to a round or a cell">
      <div class="fields">
        <Field label="Round">
          <RoundField />
        </Field>
        <CellField axis="row" count={size.rows} />
        <CellField axis="column" count={size.columns} />
      </div>
      {isNarrow.value && (
        <Field label="Animation rate">
          <Tempo />
        </Field>
      )}
    </Fold>
  );
}

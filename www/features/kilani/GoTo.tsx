import { goToCell } from "../../board/camera";
import { cursorOf } from "../../board/cursor";
import { NumberField } from "../../document/panels/NumberField";
import { kilaniSummary, studyOnShow } from "../../document/selectors";
import { usePage, useSelect } from "../../ui/page";
import { Field, Fold } from "../../ui/Section";
import { capitalised } from "../../ui/words";
import { useTime } from "./signals";
import { Tempo } from "./Timeline";
import { goToRound } from "./time";

function RoundField() {
  const { send } = usePage();
  const { now } = useTime();
  return (
    <NumberField
      label="Go to round"
      value={now.value?.round ?? 0}
      min={0}
      max={useSelect(kilaniSummary)?.rounds}
      onChange={(round) => send(goToRound, round)}
    />
  );
}

function CellField({ axis, count }: { axis: "row" | "column"; count: number }) {
  const { send } = usePage();
  const cell = useSelect((state) => cursorOf(state).selected) ?? { row: 0, column: 0 };
  const goTo = (number: number) => send(goToCell, { ...cell, [axis]: number - 1 });
  return (
    <Field label={capitalised(axis)}>
      <NumberField label={`Go to ${axis}`} value={cell[axis] + 1} min={1} max={count} onChange={goTo} />
    </Field>
  );
}

export function GoTo() {
  const { isNarrow } = usePage().media;
  const size = useSelect(studyOnShow)?.size;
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

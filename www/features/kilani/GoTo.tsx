import { goToCell } from "../../board/camera";
import { cursorOf } from "../../board/cursor";
import { Tempo } from "../../board/Timeline";
import { pause } from "../../board/time";
import { NumberField } from "../../document/panels/NumberField";
import { kilaniSummary, studyOnShow } from "../../document/selectors";
import { usePage, useSelect } from "../../ui/page";
import { Field, Fold } from "../../ui/Section";
import { capitalised } from "../../ui/words";
import { useTime } from "./signals";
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
  const { send, media } = usePage();
  const size = useSelect(studyOnShow)?.size;
  if (!size) return null;
  return (
    <Fold title="Go to a round or a cell">
      {/* While time runs, the round would change under the user's fingers. */}
      <div class="fields" onFocusIn={() => send(pause)}>
        <Field label="Round">
          <RoundField />
        </Field>
        <CellField axis="row" count={size.rows} />
        <CellField axis="column" count={size.columns} />
      </div>
      {media.isNarrow.value && (
        <Field label="Animation rate">
          <Tempo />
        </Field>
      )}
    </Fold>
  );
}

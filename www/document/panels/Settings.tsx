import type { Edit, Layout } from "../../engine/bindings";
import { type Option, Segments } from "../../ui/Choice";
import { usePage, useSelect, useSteady } from "../../ui/page";
import { Field, Fold } from "../../ui/Section";
import { edit } from "../editing";
import { influenceSummary, playerCount, studyOnShow } from "../selectors";
import { NumberField } from "./NumberField";

export const LAYOUTS: Option<Layout>[] = [
  { value: "hexagonal", label: "Hexagons" },
  { value: "square", label: "Squares" },
];

export function Settings() {
  const { send } = usePage();
  const size = useSteady((state) => studyOnShow(state)?.size);
  const players = useSelect(playerCount);
  const layout = useSelect((state) => influenceSummary(state)?.layout);
  if (!size) return null;
  const { rows, columns } = size;
  const field = (label: string, value: number, change: (value: number) => Edit) => (
    <Field label={label}>
      <NumberField label={label} value={value} min={1} onChange={(number) => send(edit, change(number))} />
    </Field>
  );
  return (
    <Fold title="Size and players">
      <div class="fields">
        {layout && field("Size", Math.max(rows, columns), (side) => ({ resize: { rows: side, columns: side } }))}
        {field("Rows", rows, (rows) => ({ resize: { rows } }))}
        {field("Columns", columns, (columns) => ({ resize: { columns } }))}
        {field("Players", players, (players) => ({ players }))}
      </div>
      {layout && (
        <Segments label="Cells" options={LAYOUTS} value={layout} onChange={(layout) => send(edit, { layout })} />
      )}
    </Fold>
  );
}

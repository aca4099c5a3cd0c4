import { players } from "../board/state";
import { edit } from "../document/editing";
import { influence, shown } from "../document/studies";
import type { Layout } from "../engine/bindings";
import { type Option, Segments } from "./controls/Choice";
import { NumberField } from "./controls/NumberField";
import { Field, Fold } from "./controls/Section";

const LAYOUTS: Option<Layout>[] = [
  { value: "hexagonal", label: "Hexagons" },
  { value: "square", label: "Squares" },
];

export function Settings() {
  const size = shown.value?.study.size;
  if (!size) return null;
  const { rows, columns } = size;
  const resize = (rows: number, columns: number) => edit({ resize: { rows, columns } });
  return (
    <Fold title="Size and players">
      <div class="fields">
        {influence.value && rows === columns && (
          <Field label="Size">
            <NumberField label="Size" value={rows} min={1} onChange={(side) => resize(side, side)} />
          </Field>
        )}
        <Field label="Rows">
          <NumberField label="Rows" value={rows} min={1} onChange={(rows) => resize(rows, columns)} />
        </Field>
        <Field label="Columns">
          <NumberField label="Columns" value={columns} min={1} onChange={(columns) => resize(rows, columns)} />
        </Field>
        <Field label="Players">
          <NumberField label="Players" value={players.value} min={1} onChange={(players) => edit({ players })} />
        </Field>
      </div>
      {influence.value && (
        <Segments
          label="Cells"
          options={LAYOUTS}
          value={influence.value.layout}
          onChange={(layout) => edit({ layout })}
        />
      )}
    </Fold>
  );
}

import { useSignal } from "@preact/signals";
import { createFrom, isGenerating, randomSeed } from "../../document/creating";
import { game } from "../../document/store";
import { GAME_NAMES } from "../../document/work";
import { kinds } from "../../engine/bindings";
import { guarded } from "../../engine/instance";
import { Select } from "../controls/Choice";
import { Field, Problem } from "../controls/Section";
import { capitalised } from "../controls/words";
import { closeDialog, Dialog } from "./Dialog";

export default function NewBoard() {
  const allKinds = guarded(() => kinds(game.value)) ?? [];
  const kind = useSignal(allKinds[0]?.name);
  const seed = useSignal(randomSeed());
  const problem = useSignal<string | undefined>(undefined);

  const create = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const number = (name: string) => (form.get(name) ? Number(form.get(name)) : undefined);
    const [rows, columns] = [number("rows") ?? number("columns"), number("columns") ?? number("rows")];
    const size = rows && columns ? { rows, columns } : undefined;
    const counts = { players: number("players"), dataSets: number("dataSets") };
    problem.value = await createFrom({
      game: game.value,
      kind: kind.value,
      seed: number("seed") ?? 0,
      size,
      ...counts,
    });
    if (!problem.value) closeDialog();
  };
  const optional = (label: string, name: string) => (
    <Field label={label}>
      <input type="number" name={name} min={1} max={1e9} placeholder="any" />
    </Field>
  );

  return (
    <Dialog title={`New ${GAME_NAMES[game.value]} board`}>
      <form class="stack" onSubmit={create}>
        <Field label="Kind">
          <Select
            label="Kind"
            options={allKinds.map(({ name }) => ({ value: name, label: capitalised(name.replaceAll("-", " ")) }))}
            value={kind.value}
            onChange={(name) => {
              kind.value = name;
            }}
          />
        </Field>
        <p class="hint">{capitalised(allKinds.find(({ name }) => name === kind.value)?.description ?? "")}</p>
        <div class="fields">
          {optional("Rows", "rows")}
          {optional("Columns", "columns")}
          {optional("Players", "players")}
          {game.value === "influence" && optional("Data sets", "dataSets")}
        </div>
        <Field label="Seed">
          <input type="number" name="seed" min={0} max={Number.MAX_SAFE_INTEGER} defaultValue={seed.value} required />
        </Field>
        {problem.value && <Problem isAlert>{capitalised(problem.value)}.</Problem>}
        <button type="submit" class="primary" disabled={isGenerating.value}>
          {isGenerating.value ? "Creating…" : "Create"}
        </button>
      </form>
    </Dialog>
  );
}

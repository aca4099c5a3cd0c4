import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { boardKinds } from "../../engine/bindings";
import { isRunning } from "../../store/jobs";
import { Segments, Select } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { dialogOf } from "../../ui/open-dialog";
import { usePage, useSelect } from "../../ui/page";
import { Field, Problem } from "../../ui/Section";
import { randomSeed } from "../../ui/seed";
import { capitalised } from "../../ui/words";
import { GAME_NAMES } from "../doc";
import { generate, generateJob } from "../new-boards";
import { influenceSummary } from "../selectors";
import { gameOnShow } from "../view";
import { LAYOUTS } from "./Settings";

export default function NewBoard() {
  const { store, send } = usePage();
  const game = useSelect(gameOnShow);
  const problem = useSelect((state) => dialogOf(state)?.problem);
  const isGenerating = useSelect((state) => isRunning(state, generateJob));
  const allKinds = store.guarded(() => boardKinds(game)) ?? [];
  const kind = useSignal(allKinds[0]?.name);
  const [layout, setLayout] = useState(useSelect(influenceSummary)?.layout);
  const seed = useSignal(randomSeed());

  const create = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const number = (name: string) => (form.get(name) ? Number(form.get(name)) : undefined);
    const rows = number("rows") ?? number("columns");
    const columns = number("columns") ?? number("rows");
    const size = rows && columns ? { rows, columns } : undefined;
    const counts = { players: number("players"), dataSets: number("dataSets") };
    send(generate, { game, kind: kind.value, seed: number("seed") ?? 0, size, ...counts }, layout);
  };
  const optional = (label: string, name: string) => (
    <Field label={label}>
      <input type="number" name={name} min={1} max={1e9} placeholder="any" />
    </Field>
  );

  return (
    <Dialog title={`New ${GAME_NAMES[game]} board`}>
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
          {game === "influence" && optional("Data sets", "dataSets")}
        </div>
        {layout && <Segments label="Cells" options={LAYOUTS} value={layout} onChange={setLayout} />}
        <Field label="Seed">
          <input type="number" name="seed" min={0} max={Number.MAX_SAFE_INTEGER} defaultValue={seed.value} required />
        </Field>
        {problem && !isGenerating && <Problem isAlert>{capitalised(problem)}.</Problem>}
        <button type="submit" class="primary" disabled={isGenerating}>
          {isGenerating ? "Creating…" : "Create"}
        </button>
      </form>
    </Dialog>
  );
}

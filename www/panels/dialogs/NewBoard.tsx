import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { usePage, useSelect } from "../../board/page";
import { boardKinds } from "../../engine/bindings";
import { GAME_TABLE } from "../../store/games";
import { generate, generating } from "../../store/intake";
import { runOf } from "../../store/jobs";
import { influenceSummary } from "../../store/selectors";
import { capitalised } from "../../words";
import { Segments, Select } from "../controls/Choice";
import { Field, Problem } from "../controls/Section";
import { LAYOUTS } from "../Settings";
import { randomSeed } from "../seed";
import { Dialog } from "./Dialog";

export default function NewBoard() {
  const { store, send } = usePage();
  const game = useSelect((state) => state.view.game);
  const problem = useSelect((state) => state.passing.dialog?.problem);
  const isGenerating = useSelect((state) => runOf(state, generating)?.status === "running");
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
    <Dialog title={`New ${GAME_TABLE[game].name} board`}>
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

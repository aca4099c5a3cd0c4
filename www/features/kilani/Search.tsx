// The algorithm beside the Search view: its code, its queues, and what it costs.

import { viewName } from "../../board/options";
import { Badge, colourOf } from "../../board/players";
import { kilaniSummary } from "../../document/selectors";
import { viewOnShow } from "../../document/view";
import type { Cell, QueueEntry, SearchState, Stride } from "../../engine/bindings";
import { isAlike, type State } from "../../store/state";
import { Pseudocode } from "../../ui/Pseudocode";
import { useSelect } from "../../ui/page";
import { Section } from "../../ui/Section";
import { formatNumber } from "../../ui/words";
import { useTime } from "./signals";
import { isByCell, isSearching, queueLayoutOf, searchAt, visitsOf } from "./time";

const CODE = [
  "queue each player's castles",
  "while any queue has cells:",
  "  for each player, in order:",
  "    repeat speed times, until empty:",
  "      for each cell now in the queue:",
  "        remove it from the front",
  "        take its empty neighbours",
  "        add them at the back",
];
const SETUP = 0;
const REMOVE = 5;
const LAST = CODE.length - 1;
/** The loop that runs once in each stride. */
const LOOPS: Record<Stride, number> = { round: 2, turn: 3, step: 4 };

/** The first and the last of the lines that have just run. */
function litLines({ latest }: SearchState, stride: Stride | "cell"): [number, number] {
  if (!latest) return [SETUP, SETUP];
  if (stride === "cell") return [REMOVE, latest.taken.length > 0 ? LAST : REMOVE];
  return [LOOPS[stride], LAST];
}

const strideOf = (state: State) => (isByCell(state) ? "cell" : viewOnShow(state).kilani.stride);

function codeOf(search: SearchState, stride: Stride | "cell") {
  const [first, last] = litLines(search, stride);
  return CODE.map((text, index) => ({ text, isLit: index >= first && index <= last }));
}

function wordOf(entry: QueueEntry): string {
  if (entry.kind === "layerEnd") return "|";
  return entry.kind === "cell" ? `${entry.cell.row + 1},${entry.cell.column + 1}` : "…";
}

/** The code and the queues as text, for a picture. Each queue lists at most `room` cells. */
export function searchInWords(state: State, room: number) {
  const search = isSearching(state) ? searchAt(state, visitsOf(state), room) : undefined;
  return search && { code: codeOf(search, strideOf(state)), queues: search.queues.map((queue) => queue.map(wordOf)) };
}

function Code({ search }: { search: SearchState }) {
  return <Pseudocode lines={codeOf(search, useSelect(strideOf))} />;
}

function Entry({ entry, isNew }: { entry: QueueEntry; isNew: (cell: Cell) => boolean }) {
  switch (entry.kind) {
    case "cell":
      return <li class={isNew(entry.cell) ? "new" : undefined}>{wordOf(entry)}</li>;
    case "skipped":
      return (
        <li class="skipped" title={`${formatNumber(entry.count)} more`}>
          {wordOf(entry)}
        </li>
      );
    case "layerEnd":
      return <li class="layer-end" aria-label="end of this step" />;
  }
}

function Queues({ search: { queues, latest } }: { search: SearchState }) {
  const taken = (useSelect(isByCell) && latest?.taken) || [];
  const isNew = (cell: Cell) => taken.some((other) => isAlike(cell, other));
  const layout = {
    "--columns": useSelect((state) => queueLayoutOf(state).columns),
    "--lines": useSelect((state) => queueLayoutOf(state).lines),
  };
  return queues.map((queue, index) => (
    <div key={index} class="queue" style={{ ...layout, "--player": colourOf(index + 1) }}>
      <Badge player={index + 1} />
      <ol aria-label={`Queue of player ${index + 1}`}>
        {queue.map((entry, place) => (
          <Entry key={place} entry={entry} isNew={isNew} />
        ))}
        {queue.length === 0 && <li class="skipped">empty</li>}
      </ol>
    </div>
  ));
}

function Cost({ name, cells, most }: { name: string; cells: number; most: number }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span style={{ "--share": cells / (most || 1) }} /> <b>{formatNumber(cells)}</b>
      </dd>
    </div>
  );
}

export function Search() {
  const search = useTime().search.value;
  const isTooLarge = useSelect((state) => viewName(state) === "search" && kilaniSummary(state)?.isTraced === false);
  if (isTooLarge) {
    return (
      <Section title="The search">
        <p class="hint">The queues are shown on boards up to 100×100. This one is larger, so it shows each frontier.</p>
      </Section>
    );
  }
  if (!search) return null;
  const most = Math.max(search.visits, search.rescanned);
  // One at the very front is not drawn.
  const hasBar = search.queues.some((queue) => queue.findIndex(({ kind }) => kind === "layerEnd") > 0);
  return (
    <>
      <Section title="The search">
        <p>Whoever reaches a cell first keeps it. A player's speed is their steps per turn.</p>
        <Code search={search} />
      </Section>
      <Section title="Queues, front first" aside={<span class="hint">row,column</span>}>
        <Queues search={search} />
        <small>{hasBar ? "Cells behind a bar wait for the next step." : "New cells join at the back."}</small>
      </Section>
      <Section title="Cells looked at so far">
        <dl class="costs">
          <Cost name="With queues" cells={search.visits} most={most} />
          <Cost name="Without" cells={search.rescanned} most={most} />
        </dl>
        <small>Without them, each step reads every cell.</small>
      </Section>
    </>
  );
}

// A replay's board beside the right one, and the bar that steps through it.

import { useMemo, useState } from "preact/hooks";
import { DIRECTIONS } from "../../../board/keys";
import { colourOf } from "../../../board/players";
import { goToPlace, playbackOf, togglePlayback, travel } from "../../../board/time";
import type { CellLook, ReplayPlace, ReplayStep, ReplayView, Viewport } from "../../../engine/bindings";
import { IconButton } from "../../../ui/Icon";
import { usePage, useSelect, useSteady } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { formatNumber } from "../../../ui/words";
import { lineMarksOf } from "../line-marks";
import { isWithin, stagedOf } from "../replay/recording";
import { askAbout, positionOf, stepsDone } from "../replay/watching";
import { solutionOf } from "../solution";
import { type Cells, Holdings } from "./Holdings";

const STEP_NAMES: Record<ReplayView["kind"], string> = { owners: "Cell", array: "Step", reads: "Read" };
/** More steps than this share their segments of the bar. */
const MAX_SEGMENTS = 120;
/** More segments than this have no room for gaps. */
const MAX_GAPS = 24;
/** With a longer side, the cells of two boards abreast may be too small for their values. */
const MAX_READABLE_SIDE = 14;

function cellsOf(looks: CellLook[]): Cells {
  return {
    codes: Uint8Array.from(looks, ({ holding }) => holding),
    wrong: looks.flatMap(({ isWrong }, cell) => (isWrong ? cell : [])),
    labels: looks.map(({ label }) => label),
    levels: looks.map(({ level }) => level ?? -1),
  };
}

function looksAt({ changes }: ReplayView, moment: number): CellLook[] {
  const looks: CellLook[] = [];
  for (const change of changes) if (change.moment <= moment) looks[change.cell] = change.look;
  return looks;
}

function Segments({ steps }: { steps: ReplayStep[] }) {
  const size = Math.ceil(steps.length / MAX_SEGMENTS);
  return Array.from({ length: Math.ceil(steps.length / size) }, (_, index) => {
    const shared = steps.slice(index * size, (index + 1) * size);
    const player = shared[0]?.player;
    const isWrong = shared.some((step) => step.isWrong);
    return <span key={index} class={isWrong ? "wrong" : undefined} style={{ color: player && colourOf(player) }} />;
  });
}

function Bar({ view, done, isAtStart }: { view: ReplayView; done: number; isAtStart: boolean }) {
  const { send, stream } = usePage();
  const isPlaying = useSelect((state) => playbackOf(state).isRunning);
  const { steps, kind } = view;
  const segments = useMemo(() => <Segments steps={steps} />, [steps]);
  const total = formatNumber(steps.length);
  const count = `${STEP_NAMES[kind]} ${formatNumber(done)} of ${total}`;
  return (
    <div class="timeline">
      <IconButton icon="previous" label="Previous" onClick={() => send(travel, -1)} isDisabled={isAtStart} />
      <Button kind="primary" onClick={() => send(togglePlayback)}>
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <IconButton icon="next" label="Next" onClick={() => send(travel, 1)} isDisabled={done === steps.length} />
      <div class="scrubber">
        <div class={steps.length > MAX_GAPS ? "steps unbroken" : "steps"}>{segments}</div>
        <input
          type="range"
          aria-label="Replay"
          aria-valuetext={count}
          min={0}
          max={steps.length}
          value={done}
          onInput={(event) => stream(goToPlace, event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="count hint" style={{ minWidth: `${7 + 2 * total.length}ch` }}>
        {count}
      </span>
    </div>
  );
}

/** On a phone the editor is a screen away. */
function LitLine() {
  const [mark] = useSelect(lineMarksOf);
  const code = useSelect(solutionOf).code.split("\n")[(mark?.line ?? 0) - 1];
  return (
    <pre class={`lit-line ${mark?.kind ?? ""}`}>
      {mark && `${mark.line}  ${code?.trim()}\n`}
      <span class="hint">{mark?.note}</span>
    </pre>
  );
}

export function ReplayBoards() {
  const { send, media } = usePage();
  const staged = useSelect(stagedOf);
  const position = useSteady(positionOf);
  const [isClose, setClose] = useState(false);
  const { view, moment = 0, place } = position ?? {};
  const own = useMemo(() => view && cellsOf(looksAt(view, moment)), [view, moment]);
  const right = useMemo(() => view?.right && cellsOf(view.right.looks), [view]);
  if (!staged || !position || !view || !own) return null;

  const { scene, size } = staged;
  const near = (rows: number, columns: number) => ({
    row: Math.max(0, Math.min((place?.row ?? 0) + rows, size.rows - 1)),
    column: Math.max(0, Math.min((place?.column ?? 0) + columns, size.columns - 1)),
  });
  const isLarge = Math.max(size.rows, size.columns) > MAX_READABLE_SIDE;
  const board = (title: string, label: string, cells: Cells, ring: ReplayPlace | undefined) => (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="stage">
        <Holdings
          label={label}
          scene={scene}
          cells={cells}
          ring={ring}
          cameraFor={(fitted: Viewport) => (isLarge && isClose ? scene.closeUp(fitted, near(0, 0)) : undefined)}
          onChoose={(cell) => send(askAbout, cell)}
          onKeyDown={(event) => {
            const direction = DIRECTIONS[event.key];
            if (!direction) return;
            event.preventDefault();
            send(askAbout, near(...direction));
          }}
        />
      </div>
    </figure>
  );
  const title = view.kind === "owners" ? "Your program" : view.title;
  return (
    <>
      <div class={size.columns > 2 * size.rows ? "boards stacked" : "boards"}>
        {board(title, view.kind === "array" ? `The array ${title}` : title, own, place)}
        {right &&
          view.right &&
          board(view.right.title, "Board", right, place && isWithin(place, size) ? place : undefined)}
        {isLarge && (
          <IconButton
            icon={isClose ? "fit" : "plus"}
            label={isClose ? "Fit" : "Zoom in"}
            onClick={() => setClose(!isClose)}
          />
        )}
      </div>
      {view.steps.length > 0 && <Bar view={view} done={stepsDone(position)} isAtStart={moment === 0} />}
      {media.isNarrow.value && <LitLine />}
    </>
  );
}

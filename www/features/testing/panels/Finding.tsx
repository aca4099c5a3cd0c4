// What the replay found, and every time that the program read or wrote the cell in question.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pause } from "../../../board/time";
import type { Replay, ReplayPlace } from "../../../engine/bindings";
import { isRunning } from "../../../store/jobs";
import { isAlike } from "../../../store/state";
import { Messages } from "../../../ui/Messages";
import { usePage, useSelect, useSteady } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { capitalised, counted, formatNumber } from "../../../ui/words";
import { isWithin, recordJob, replayOnShow, stagedOf } from "../replay/recording";
import { goToFinding, goToMoment, positionOf } from "../replay/watching";
import { attemptOnShow } from "../runs";
import { solutionOf } from "../solution";

/** How many accesses are listed at a time. */
const PAGE = 50;

function History({ replay, place, moment }: { replay: Replay; place: ReplayPlace; moment: number }) {
  const { send, store } = usePage();
  const staged = useSelect(stagedOf);
  const moments = useMemo(
    () => replay.accesses.flatMap((access, index) => (isAlike(access.place, place) ? index + 1 : [])),
    [replay, place.row, place.column],
  );
  const latest = moments.findLastIndex((each) => each <= moment);
  const [turned, setTurned] = useState<{ moment: number; first: number }>();
  const first = turned?.moment === moment ? turned.first : Math.floor(Math.max(0, latest) / PAGE) * PAGE;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    const { scrollTop = 0, clientHeight = 0 } = list.current ?? {};
    const bottom = current ? current.offsetTop + current.offsetHeight : 0;
    if ((current?.offsetTop ?? 0) < scrollTop || bottom > scrollTop + clientHeight)
      list.current?.scrollTo(0, bottom - clientHeight);
  }, [moment, first]);

  const cell = staged && isWithin(place, staged.size) ? staged : undefined;
  const name = cell && store.guarded(() => cell.scene.probe(place, 1)?.name);
  const note = cell && replay.cellNotes[place.row * cell.size.columns + place.column];
  const turn = (by: number, label: string) => (
    <li>
      <Button kind="quiet" onClick={() => setTurned({ moment, first: first + by })}>
        {label}
      </Button>
    </li>
  );
  const writes = moments.filter((each) => replay.accesses[each - 1]?.isWrite).length;
  const later = moments.length - first - PAGE;
  return (
    <>
      <p>
        <b>{capitalised(name ?? "outside the board")}</b>{" "}
        <span class="hint">
          · {counted(moments.length - writes, "read")}, {counted(writes, "write")}.{" "}
          {!replay.finding.detail.includes(note ?? "") && note}
        </span>
      </p>
      <ol ref={list} aria-label="Reads and writes">
        {first > 0 && turn(-PAGE, `${formatNumber(first)} earlier`)}
        {moments.slice(first, first + PAGE).map((each) => {
          const { line, text, variables, isWrite } = replay.accesses[each - 1] ?? {};
          return (
            <li key={each} class={each > moment ? "later" : undefined} aria-current={each === moment || undefined}>
              <Button kind="quiet" onClick={() => send((state) => goToMoment(pause(state), each))}>
                Line {line}
              </Button>
              <code>
                {isWrite ? <b>{text}</b> : text} <span class="hint">{variables}</span>
              </code>
            </li>
          );
        })}
        {later > 0 && turn(PAGE, `${formatNumber(later)} later`)}
      </ol>
    </>
  );
}

export function Finding() {
  const { send } = usePage();
  const replay = useSelect(replayOnShow);
  const isRecording = useSelect((state) => isRunning(state, recordJob));
  const hasChanged = useSelect((state) => attemptOnShow(state)?.program?.code !== solutionOf(state).code);
  const { view, place, moment = 0 } = useSteady(positionOf) ?? {};
  if (!replay) return isRecording && <p class="finding hint">Recording the program, to replay it…</p>;
  const { finding, notes } = replay;
  const hasLeft = view && (moment !== finding.moment || !isAlike(place, finding.place));
  return (
    <div class={view ? "finding watched" : "finding"}>
      <p>
        <output aria-label="Finding">
          <b>{finding.headline}</b> {finding.detail}
        </output>{" "}
        {hasChanged && <em class="hint">The code has changed since, so no line is lit. </em>}
        {hasLeft && (
          <Button kind="quiet" onClick={() => send(goToFinding)}>
            Go there
          </Button>
        )}
      </p>
      {view && place && <History key={`${place.row} ${place.column}`} replay={replay} place={place} moment={moment} />}
      <p class="notes">
        {view && !place && "Choose a cell to see every time that it was read or written. "}
        {notes.join(" ")}
      </p>
      {view && <Messages />}
    </div>
  );
}

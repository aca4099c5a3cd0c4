import { useComputed } from "@preact/signals";
import { colourOf } from "../../board/players";
import { useScene } from "../../board/scene";
import { kilaniSummary, playerCount } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { Stride } from "../../engine/bindings";
import type { Action, State } from "../../store/state";
import { Choice, type Option, Select } from "../../ui/Choice";
import { IconButton } from "../../ui/Icon";
import { usePage, useSelect, useSteady } from "../../ui/page";
import { Button } from "../../ui/Section";
import { setTempo, togglePlayback } from "./playback";
import { Story, useStory } from "./Story";
import { type TimeSignals, useTime } from "./signals";
import {
  goToEnd,
  goToMoment,
  goToRound,
  goToStride,
  goToVisit,
  isByCell,
  isSearching,
  playbackOf,
  setStride,
  step,
} from "./time";

const CHART_SAMPLES = 160;
const STRIDES: Option<Stride>[] = [
  { value: "round", label: "Round" },
  { value: "turn", label: "Turn" },
  { value: "step", label: "Step" },
];
const SEARCH_STRIDES: Option<Stride | "cell">[] = [...STRIDES, { value: "cell", label: "Cell" }];
const TEMPOS = [0.25, 0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));

const strideOf = (state: State) => viewOf(state).kilani.stride;
const isRunning = (state: State) => playbackOf(state).isRunning;

/** One band for each player, stacked, as SVG polygons in a unit square. */
function bandsOf(counts: ArrayLike<number>, players: number): string[] {
  const samples = counts.length / (players || 1);
  const stacked = (sample: number, upTo: number) => {
    let sum = 0;
    for (let index = 0; index < upTo; index++) sum += counts[sample * players + index] ?? 0;
    return sum;
  };
  const highest = Math.max(1, stacked(samples - 1, players));
  const edge = (upTo: number) =>
    Array.from({ length: samples }, (_, sample) => `${sample / (samples - 1)},${1 - stacked(sample, upTo) / highest}`);
  return Array.from({ length: players }, (_, index) => [...edge(index + 1), ...edge(index).reverse()].join(" "));
}

function Chart() {
  const { state } = usePage();
  const { askScene } = useScene();
  const stride = useComputed(() => strideOf(state.value));
  const byCell = useComputed(() => isByCell(state.value));
  const players = useComputed(() => (kilaniSummary(state.value) ? playerCount(state.value) : 0));
  const bands = useComputed(() =>
    bandsOf(
      (players.value > 0 &&
        askScene((scene) =>
          byCell.value ? scene.searchChart(CHART_SAMPLES) : scene.chart(stride.value, CHART_SAMPLES),
        )) ||
        [],
      players.value,
    ),
  );
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {bands.value.map((points, index) => (
        <polygon key={index} points={points} style={{ fill: colourOf(index + 1) }} />
      ))}
    </svg>
  );
}

/** What the slider counts: cells by cell, rounds by round, and otherwise steps. */
function trackOf(
  state: State,
  { now, search }: TimeSignals,
): { place: number; length: number; goTo: Action<[place: number]> } {
  const { rounds = 0, lastMoment = 0 } = kilaniSummary(state) ?? {};
  if (isByCell(state) && search.value)
    return { place: search.value.visits, length: search.value.allVisits, goTo: goToVisit };
  if (strideOf(state) === "round") return { place: now.value?.round ?? 0, length: rounds, goTo: goToRound };
  return { place: now.value?.moment ?? 0, length: lastMoment, goTo: goToStride };
}

function Slider() {
  const { stream } = usePage();
  const time = useTime();
  const { place, length, goTo } = useSteady((state) => trackOf(state, time));
  return (
    <>
      <div class="future" style={{ scale: `${1 - place / (length || 1)} 1` }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={useStory().join(", ")}
        min={0}
        max={length}
        value={place}
        onInput={(event) => stream(goTo, event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

function Transport() {
  const { send, media } = usePage();
  const time = useTime();
  const byCell = useSelect(isByCell);
  const stride = useSelect(strideOf);
  const { isAtStart, isAtEnd } = useSteady((state) => {
    const { place, length } = trackOf(state, time);
    const lastMoment = kilaniSummary(state)?.lastMoment ?? 0;
    return { isAtStart: place === 0, isAtEnd: isByCell(state) ? place >= length : time.moment.value >= lastMoment };
  });
  return (
    <div class="row transport">
      <IconButton icon="first" label="First" onClick={() => send(goToMoment, 0)} isDisabled={isAtStart} />
      <IconButton icon="previous" label="Previous" onClick={() => send(step, -1)} isDisabled={isAtStart} />
      <Button kind="primary" onClick={() => send(togglePlayback)}>
        {useSelect(isRunning) ? "Pause" : "Play"}
      </Button>
      <IconButton icon="next" label="Next" onClick={() => send(step, 1)} isDisabled={isAtEnd} />
      <IconButton icon="last" label="Last" onClick={() => send(goToEnd)} isDisabled={isAtEnd} />
      <Choice<Stride | "cell">
        label="By"
        options={useSelect(isSearching) ? SEARCH_STRIDES : STRIDES}
        value={byCell ? "cell" : stride}
        onChange={(stride) => send(setStride, stride)}
      />
      {media.isNarrow.value || <Tempo />}
    </div>
  );
}

export function Tempo() {
  const { send } = usePage();
  const tempo = useSelect((state) => playbackOf(state).tempo);
  return <Select label="Animation rate" options={TEMPOS} value={tempo} onChange={(tempo) => send(setTempo, tempo)} />;
}

export function Timeline() {
  return (
    <div class="timeline">
      <Transport />
      <Story isLive={!useSelect(isRunning)} />
      <div class="scrubber">
        <Chart />
        <Slider />
      </div>
    </div>
  );
}

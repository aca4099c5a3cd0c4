import { useComputed } from "@preact/signals";
import { type Page, usePage, useSelect, useSteady } from "../../board/page";
import type { Stride } from "../../engine/bindings";
import { kilaniSummary, playerCount } from "../../store/selectors";
import type { Event, State } from "../../store/state";
import * as time from "../../store/timeline";
import { Choice, type Option, Select } from "../controls/Choice";
import { IconButton } from "../controls/Icon";
import { colourOf } from "../controls/players";
import { Button } from "../controls/Section";
import { Story, useStory } from "./Story";

const CHART_SAMPLES = 160;
const STRIDES: Option<Stride>[] = [
  { value: "round", label: "Round" },
  { value: "turn", label: "Turn" },
  { value: "step", label: "Step" },
];
const SEARCH_STRIDES: Option<Stride | "cell">[] = [...STRIDES, { value: "cell", label: "Cell" }];
const TEMPOS = [0.25, 0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));

const strideOf = (state: State) => state.view.kilani.stride;
const isRunning = (state: State) => state.passing.isRunning;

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
  const { state, askScene } = usePage();
  const stride = useComputed(() => strideOf(state.value));
  const byCell = useComputed(() => time.isByCell(state.value));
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
function trackOf({ state, now, search }: Page): { place: number; length: number; goTo: Event<[place: number]> } {
  const { rounds = 0, lastMoment = 0 } = kilaniSummary(state.value) ?? {};
  if (time.isByCell(state.value) && search.value)
    return { place: search.value.visits, length: search.value.allVisits, goTo: time.goToVisit };
  if (strideOf(state.value) === "round") return { place: now.value?.round ?? 0, length: rounds, goTo: time.goToRound };
  return { place: now.value?.moment ?? 0, length: lastMoment, goTo: time.goToStride };
}

function Slider() {
  const page = usePage();
  const { place, length, goTo } = useSteady(() => trackOf(page));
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
        onInput={(event) => page.stream(goTo, event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

function Transport() {
  const page = usePage();
  const { send, moment, media } = page;
  const byCell = useSelect(time.isByCell);
  const stride = useSelect(strideOf);
  const { isAtStart, isAtEnd } = useSteady((state) => {
    const { place, length } = trackOf(page);
    const lastMoment = kilaniSummary(state)?.lastMoment ?? 0;
    return { isAtStart: place === 0, isAtEnd: time.isByCell(state) ? place >= length : moment.value >= lastMoment };
  });
  return (
    <div class="row transport">
      <IconButton icon="first" label="First" onClick={() => send(time.goToMoment, 0)} isDisabled={isAtStart} />
      <IconButton icon="previous" label="Previous" onClick={() => send(time.step, -1)} isDisabled={isAtStart} />
      <Button kind="primary" onClick={() => send(time.togglePlayback)}>
        {useSelect(isRunning) ? "Pause" : "Play"}
      </Button>
      <IconButton icon="next" label="Next" onClick={() => send(time.step, 1)} isDisabled={isAtEnd} />
      <IconButton icon="last" label="Last" onClick={() => send(time.goToEnd)} isDisabled={isAtEnd} />
      <Choice<Stride | "cell">
        label="By"
        options={useSelect(time.isSearching) ? SEARCH_STRIDES : STRIDES}
        value={byCell ? "cell" : stride}
        onChange={(stride) => send(time.setStride, stride)}
      />
      {media.isNarrow.value || <Tempo />}
    </div>
  );
}

export function Tempo() {
  const { send } = usePage();
  const tempo = useSelect((state) => state.passing.tempo);
  return (
    <Select label="Animation rate" options={TEMPOS} value={tempo} onChange={(tempo) => send(time.setTempo, tempo)} />
  );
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

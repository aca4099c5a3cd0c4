import { computed } from "@preact/signals";
import { isNarrow } from "../../board/media";
import { players } from "../../board/state";
import { adjust } from "../../document/store";
import { askScene, kilani } from "../../document/studies";
import * as time from "../../document/timeline";
import type { Stride } from "../../engine/bindings";
import { Choice, type Option, Select } from "../controls/Choice";
import { IconButton } from "../controls/Icon";
import { colourOf } from "../controls/players";
import { Button } from "../controls/Section";
import { Story, storyOf } from "./Story";

const CHART_SAMPLES = 160;
const STRIDES: Option<Stride>[] = [
  { value: "round", label: "Round" },
  { value: "turn", label: "Turn" },
  { value: "step", label: "Step" },
];
const TEMPOS = [0.25, 0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));

/** One band for each player, stacked, as SVG polygons in a unit square. */
const bands = computed(() => {
  const counts = (kilani.value && askScene((scene) => scene.chart(time.stride.value, CHART_SAMPLES))) ?? [];
  const samples = counts.length / (players.value || 1);
  const stacked = (sample: number, upTo: number) => {
    let sum = 0;
    for (let index = 0; index < upTo; index++) sum += counts[sample * players.value + index] ?? 0;
    return sum;
  };
  const highest = Math.max(1, stacked(samples - 1, players.value));
  const edge = (upTo: number) =>
    Array.from({ length: samples }, (_, sample) => `${sample / (samples - 1)},${1 - stacked(sample, upTo) / highest}`);
  return Array.from({ length: players.value }, (_, index) => [...edge(index + 1), ...edge(index).reverse()].join(" "));
});

function Chart() {
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {bands.value.map((points, index) => (
        <polygon key={index} points={points} style={{ fill: colourOf(index + 1) }} />
      ))}
    </svg>
  );
}

/** The slider counts rounds while the stride is a round, and otherwise steps. */
function Slider() {
  const isByRound = time.stride.value === "round";
  const length = (isByRound ? kilani.value?.rounds : kilani.value?.lastMoment) ?? 0;
  const place = (isByRound ? time.now.value?.round : time.now.value?.moment) ?? 0;
  return (
    <>
      <div class="future" style={{ scale: `${1 - place / (length || 1)} 1` }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={time.now.value && storyOf(time.now.value).join(", ")}
        min={0}
        max={length}
        value={place}
        onInput={(event) => (isByRound ? time.goToRound : time.goToStride)(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

function Transport() {
  const [isAtStart, isAtEnd] = [time.isAtStart.value, time.isAtEnd.value];
  return (
    <div class="row transport">
      <IconButton icon="first" label="First" onClick={() => time.goToMoment(0)} isSpent={isAtStart} />
      <IconButton icon="previous" label="Previous" onClick={() => time.step(-1)} isSpent={isAtStart} />
      <Button kind="primary" onClick={time.togglePlay}>
        {time.isRunning.value ? "Pause" : "Play"}
      </Button>
      <IconButton icon="next" label="Next" onClick={() => time.step(1)} isSpent={isAtEnd} />
      <IconButton icon="last" label="Last" onClick={time.goToEnd} isSpent={isAtEnd} />
      <Choice label="By" options={STRIDES} value={time.stride.value} onChange={(stride) => adjust({ stride })} />
      {isNarrow.value || <Tempo />}
    </div>
  );
}

export function Tempo() {
  const choose = (tempo: number) => {
    time.tempo.value = tempo;
  };
  return <Select label="Animation rate" options={TEMPOS} value={time.tempo.value} onChange={choose} />;
}

export function Timeline() {
  return (
    <div class="timeline">
      <Transport />
      <Story isLive={!time.isRunning.value} />
      <div class="scrubber">
        <Chart />
        <Slider />
      </div>
    </div>
  );
}

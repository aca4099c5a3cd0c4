import { Select } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { usePage, useSelect } from "../ui/page";
import { Button } from "../ui/Section";
import { useScene } from "./scene";
import { stageSpecOf } from "./stages";
import { goToPlace, playbackOf, setPlayback, togglePlayback, travel } from "./time";

const TEMPOS = [0.25, 0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));
/** A longer track is one unbroken bar. */
const MAX_SEGMENTS = 30;

export function Tempo() {
  const { send } = usePage();
  const tempo = useSelect((state) => playbackOf(state).tempo);
  return (
    <Select label="Animation rate" options={TEMPOS} value={tempo} onChange={(tempo) => send(setPlayback, { tempo })} />
  );
}

function Slider() {
  const { stream } = usePage();
  const { track, story } = useScene();
  const { place = 0, length = 0 } = track.value ?? {};
  const segments = length > MAX_SEGMENTS ? 1 : Math.max(1, length);
  return (
    <div class="scrubber">
      <div class="track" style={{ "--done": place / (length || 1), "--segments": segments }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={story.value.join(" ")}
        min={0}
        max={length}
        value={place}
        onInput={(event) => stream(goToPlace, event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Timeline() {
  const { send, media } = usePage();
  const { track } = useScene();
  // The slider follows the place by itself, so that a step does not render all of this again.
  const isShown = useSelect(() => track.value !== undefined);
  const isAtStart = useSelect(() => track.value?.place === 0);
  const isAtEnd = useSelect(() => track.value?.isAtEnd);
  const isRunning = useSelect((state) => playbackOf(state).isRunning);
  const Strides = useSelect(stageSpecOf).time?.Strides;
  if (!isShown) return null;
  return (
    <div class="timeline">
      <IconButton icon="previous" label="Previous" onClick={() => send(travel, -1)} isDisabled={isAtStart} />
      <Button kind="primary" onClick={() => send(togglePlayback)}>
        {isRunning ? "Pause" : "Play"}
      </Button>
      <IconButton icon="next" label="Next" onClick={() => send(travel, 1)} isDisabled={isAtEnd} />
      <Slider />
      {Strides && <Strides />}
      {media.isNarrow.value || <Tempo />}
    </div>
  );
}

// Kilani's position in time, and playing through it.

import { computed, effect, signal } from "@preact/signals";
import { adjust, game, part, type Time } from "./store";
import { askScene, kilani } from "./studies";

/** At normal speed a long run takes about this long, and a short one still gives time to see each stride. */
const RUN_SECONDS = 20;
const MIN_STRIDES_A_SECOND = 1.5;

export const stride = part("stride");
export const moment = part("moment");
export const isRunning = signal(false);
export const tempo = signal(1);

export const now = computed(() => kilani.value && askScene((scene) => scene.moment(moment.value, stride.value)));
export const isAtStart = computed(() => !now.value?.moment);
export const isAtEnd = computed(() => now.value?.moment === kilani.value?.lastMoment);

/** Where an edit left off. If it made the game shorter than that, the next edit may make it long enough again. */
let heldTime: Time | undefined;

/** The time on show, in terms that outlast a change to the board. */
export function holdTime(): Time | undefined {
  if (!now.value) return undefined;
  const { round, moment } = now.value;
  if (heldTime && isAtEnd.value && heldTime.round > round) return heldTime;
  const [start = 0, end] = [Math.max(0, round - 1), round].map((each) => askScene((scene) => scene.endOfRound(each)));
  heldTime = moment === end ? { round } : { round, steps: moment - start };
  return heldTime;
}

function setMoment(to: number | undefined): void {
  heldTime = undefined;
  if (to !== undefined && kilani.value) adjust({ moment: Math.min(to, kilani.value.lastMoment) });
}

function advanced(strides: number): number | undefined {
  return kilani.value && askScene((scene) => scene.advance(moment.value, stride.value, strides));
}

export function goToMoment(to: number | undefined): void {
  isRunning.value = false;
  setMoment(to);
}

export function goToRound(round: number): void {
  goToMoment(kilani.value && askScene((scene) => scene.endOfRound(Math.min(round, 2 ** 32 - 1))));
}

/** Goes to the end of the round, turn or step that `moment` falls in. */
export function goToStride(moment: number): void {
  goToMoment(moment > 0 && kilani.value ? askScene((scene) => scene.advance(moment - 1, stride.value, 1)) : 0);
}

export function goToEnd(): void {
  goToMoment(kilani.value?.lastMoment);
}

export function step(strides: number): void {
  goToMoment(advanced(strides));
}

export function togglePlay(): void {
  if (!isRunning.value && isAtEnd.value) setMoment(0);
  isRunning.value = !isRunning.value;
}

function stridesASecond(): number {
  const { rounds = 0, lastMoment = 0, speeds = [] } = kilani.value ?? {};
  const strides = { round: rounds, turn: Math.min(rounds * speeds.length, lastMoment), step: lastMoment }[stride.value];
  return Math.max(MIN_STRIDES_A_SECOND, strides / RUN_SECONDS) * tempo.value;
}

export function keepPlaying(): void {
  effect(() => {
    if (!isRunning.value) return;
    let before = performance.now();
    let owed = 0.5;
    const tick = (time: number) => {
      // A tab that was hidden takes up where it left off.
      owed += (Math.min(Math.max(time - before, 0), 100) / 1000) * stridesASecond();
      before = time;
      frame = requestAnimationFrame(tick);
      if (owed >= 1) setMoment(advanced(Math.floor(owed)));
      owed %= 1;
      if (isAtEnd.value || game.value !== "kilani") isRunning.value = false;
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  });
}

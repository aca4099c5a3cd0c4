import encoderSource from "../../../../build/gif-worker.js?source";
import { viewportOf } from "../../../board/camera";
import { renderOptionsOf } from "../../../board/options";
import { goToPlace, trackOf, travel } from "../../../board/time";
import { solvedBoardsOf, solvedOnShow } from "../../../document/selectors";
import { gameOnShow } from "../../../document/view";
import type { Viewport } from "../../../engine/bindings";
import { Channel } from "../../../engine/channel";
import type { State } from "../../../store/state";
import { download } from "../../../ui/files";
import type { ExportContext } from "../exporting";
import type { Film } from "./gif-worker";
import { poster, posterHeight } from "./poster";

const BOARD = { width: 720, height: 460 };
const MAX_FRAMES = 60;
const RUN_MILLIS = 6000;
const MAX_FRAME_MILLIS = 700;
const REST_MILLIS = 2500;

/** The state at every stride of a short run, and at evenly spaced places of a long one. */
function statesThroughTime(state: State): State[] {
  const { length = 0 } = trackOf(state) ?? {};
  let latest = goToPlace(state, 0);
  const states = [latest];
  while (trackOf(latest)?.isAtEnd === false && states.length < MAX_FRAMES) {
    latest = travel(latest, 1);
    states.push(latest);
  }
  if (trackOf(latest)?.isAtEnd) return states;
  return states.map((_, frame) => goToPlace(state, Math.round((frame * length) / (MAX_FRAMES - 1))));
}

/** A camera that knows its canvas shows the same cells on any other. */
function smaller({ camera, width, height }: Viewport): Viewport {
  return { ...BOARD, pixelRatio: 1, camera: camera && { ...camera, canvas: camera.canvas ?? { x: width, y: height } } };
}

async function encode(film: Film, signal: AbortSignal): Promise<Blob> {
  const channel = Channel.toWorker(encoderSource);
  const transfer = film.frames.map(({ data }) => data.buffer);
  return (await channel.call("encode", film, { signal, transfer }).finally(() => channel.end())) as Blob;
}

export default async function exportGif({ state, theme, signal, report, latest }: ExportContext): Promise<void> {
  const viewport = smaller(viewportOf(state));
  const moments = statesThroughTime(state);
  const optionsAt = (moment: State) => ({ ...renderOptionsOf(moment, theme), spotlight: undefined, focus: undefined });
  const { width } = BOARD;
  const height = Math.max(...moments.map((moment) => posterHeight(moment, viewport, optionsAt(moment))));
  const frames: Film["frames"] = [];
  for (const [index, moment] of moments.entries()) {
    if (!Object.values(solvedBoardsOf(latest())).some((solved) => solved && solved === solvedOnShow(state)))
      throw new Error("the board changed while it was being drawn");
    const { data } = poster(moment, viewport, optionsAt(moment), height).getImageData(0, 0, width, height);
    const delay = index === moments.length - 1 ? REST_MILLIS : Math.min(MAX_FRAME_MILLIS, RUN_MILLIS / moments.length);
    frames.push({ data, delay });
    report(`Drawing frame ${index + 1} of ${moments.length}…`);
    await new Promise((done) => setTimeout(done));
    signal.throwIfAborted();
  }
  report(`Packing ${frames.length} frames…`);
  download(`${gameOnShow(state)}.gif`, await encode({ width, height, frames }, signal));
}

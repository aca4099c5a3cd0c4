import encoderSource from "../../../../build/gif-worker.js?source";
import { viewportOf } from "../../../board/camera";
import { renderOptionsOf } from "../../../board/options";
import { kilaniSummary, solvedBoardsOf } from "../../../document/selectors";
import { viewOf } from "../../../document/view";
import type { RenderOptions, Viewport } from "../../../engine/bindings";
import { Channel } from "../../../engine/channel";
import type { State } from "../../../store/state";
import { download } from "../../../ui/files";
import { isByCell } from "../../kilani";
import type { ExportContext } from "../exporting";
import type { Film } from "./gif-worker";
import { poster, posterHeight, studyToDraw } from "./poster";

const BOARD = { width: 720, height: 460 };
const MAX_FRAMES = 60;
const RUN_MILLIS = 6000;
const MAX_FRAME_MILLIS = 700;
const REST_MILLIS = 2500;

/** Every number up to `last`, or as many as there are frames, evenly spaced. */
function spread(last: number): number[] {
  const count = Math.min(last + 1, MAX_FRAMES);
  return Array.from({ length: count }, (_, frame) => Math.round((frame * last) / Math.max(1, count - 1)));
}

/** Every round, turn, step or cell of a short run, and evenly spaced ones of a long run. */
function timesOf(state: State): Pick<RenderOptions, "moment" | "visits">[] {
  const { scene } = studyToDraw(state);
  const { stride } = viewOf(state).kilani;
  if (isByCell(state))
    return spread(scene.searchState(0, stride, 0, 0)?.allVisits ?? 0).map((visits) => ({ moment: 0, visits }));
  const { lastMoment = 0, rounds = 0 } = kilaniSummary(state) ?? {};
  let moments = [0];
  for (let moment = 0; moment < lastMoment && moments.length <= MAX_FRAMES; moments.push(moment)) {
    moment = scene.advance(moment, stride, 1);
  }
  if (moments.length > MAX_FRAMES) {
    moments = stride === "round" ? spread(rounds).map((round) => scene.momentAt({ round })) : spread(lastMoment);
  }
  return moments.map((moment) => ({ moment }));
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
  const still = { ...renderOptionsOf(state, theme), spotlight: undefined, focus: undefined };
  const moments = timesOf(state).map((time) => ({ ...still, ...time }));
  const { width } = BOARD;
  const height = Math.max(...moments.map((options) => posterHeight(state, viewport, options)));
  const frames: Film["frames"] = [];
  for (const [index, options] of moments.entries()) {
    if (solvedBoardsOf(latest()).kilani !== solvedBoardsOf(state).kilani)
      throw new Error("the board changed while it was being drawn");
    const { data } = poster(state, viewport, options, height).getImageData(0, 0, width, height);
    const delay = index === moments.length - 1 ? REST_MILLIS : Math.min(MAX_FRAME_MILLIS, RUN_MILLIS / moments.length);
    frames.push({ data, delay });
    report(`Drawing frame ${index + 1} of ${moments.length}…`);
    await new Promise((done) => setTimeout(done));
    signal.throwIfAborted();
  }
  report(`Packing ${frames.length} frames…`);
  download("kilani.gif", await encode({ width, height, frames }, signal));
}

// The board with its legend on a canvas of its own, for pictures that leave the page.

import { LEGEND_UNITS } from "../../../board/Caption";
import { concealsAnswer } from "../../../board/options";
import { storyOf } from "../../../board/time";
import { influenceSummary, kilaniSummary, type SolvedBoard, solvedOnShow } from "../../../document/selectors";
import type { RenderOptions, Viewport } from "../../../engine/bindings";
import type { State } from "../../../store/state";
import { counted, formatNumber } from "../../../ui/words";

const MARGIN = 16;
const LINE = 28;
const GAP = 22;
const BADGE = 11;
const RAMP_WIDTH = 80;

/** One item of the legend: it knows its width, and draws itself from `x` along the middle of a line. */
interface Entry {
  width: number;
  draw: (x: number, y: number) => void;
}

export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** From `x` along the middle of a line. */
export function drawBadge(context: CanvasRenderingContext2D, symbol: string, player: number, x: number, y: number) {
  context.fillStyle = colour(`player-${player}`);
  context.beginPath();
  context.arc(x + BADGE, y, BADGE, 0, 2 * Math.PI);
  context.fill();
  Object.assign(context, { fillStyle: colour(`on-player-${player}`), textAlign: "center" });
  context.fillText(symbol, x + BADGE, y + 5);
}

function studyToDraw(state: State): SolvedBoard {
  const solved = solvedOnShow(state);
  if (!solved) throw new Error("there is no picture yet");
  return solved;
}

function entries(context: CanvasRenderingContext2D, state: State, viewport: Viewport, options: RenderOptions): Entry[] {
  const { width } = viewport;
  const words = (text: string): Entry => ({
    width: context.measureText(text).width,
    draw: (x, y) => Object.assign(context, { fillStyle: colour("ink"), textAlign: "left" }).fillText(text, x, y + 5),
  });
  const joined = (...parts: Entry[]): Entry =>
    parts.reduce((left, right) => ({
      width: left.width + 7 + right.width,
      draw(x, y) {
        left.draw(x, y);
        right.draw(x + left.width + 7, y);
      },
    }));
  const badge = (symbol: string, index: number): Entry => ({
    width: 2 * BADGE,
    draw: (x, y) => drawBadge(context, symbol, index + 1, x, y),
  });
  const ramp = (colours: string[]): Entry => ({
    width: RAMP_WIDTH,
    draw(x, y) {
      const gradient = context.createLinearGradient(x, 0, x + RAMP_WIDTH, 0);
      for (const [stop, each] of colours.entries()) gradient.addColorStop(stop / (colours.length - 1), each);
      Object.assign(context, { fillStyle: gradient }).fillRect(x, y - 6, RAMP_WIDTH, 12);
    },
  });

  const { study, scene } = studyToDraw(state);
  const influence = influenceSummary(state);
  const kilani = kilaniSummary(state);
  const search = options.visits === undefined ? undefined : scene.searchState(0, options.stride, options.visits, 0);
  const moment = kilani && scene.moment(options.moment, options.stride);
  const counts = (search ?? moment)?.counts.map(
    (count, index) => `speed ${formatNumber(kilani?.speeds[index] ?? 0)} · ${counted(count, "cell")}`,
  );
  const scores = influence?.standings.map(({ score, best }) =>
    concealsAnswer(state) || best === undefined
      ? formatNumber(score)
      : `${formatNumber(score)}, at best ${formatNumber(best)}`,
  );
  const all = study.symbols.map((symbol, index) =>
    joined(badge(symbol, index), words((counts ?? scores)?.[index] ?? "")),
  );
  if (influence?.tied) all.push(words(`${formatNumber(influence.tied)} tied`));
  const scale = scene.legend(viewport, options);
  if (scale) {
    all.push(
      joined(
        words(`${LEGEND_UNITS[options.view]} ${formatNumber(scale.low)}`),
        ramp(scale.colours),
        words(formatNumber(scale.high)),
      ),
    );
  }
  // Each line of the story is as wide as the picture. It comes last, so that the counts stay put from frame to frame.
  return [
    ...all,
    ...lines(context, storyOf(state).join(" "), width - 2 * MARGIN).map((line) => ({ ...words(line), width })),
  ];
}

/** A text broken between words into lines of at most `width`. */
export function lines(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const done: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const fits = done.length > 0 && context.measureText(`${done.at(-1)} ${word}`).width <= width;
    done.push(fits ? `${done.pop()} ${word}` : word);
  }
  return done;
}

function flow(items: Entry[], width: number): { entry: Entry; x: number; line: number }[] {
  let x = MARGIN;
  let line = 0;
  return items.map((entry) => {
    if (x > MARGIN && x + entry.width > width - MARGIN) {
      x = MARGIN;
      line++;
    }
    const placed = { entry, x, line };
    x += entry.width + GAP;
    return placed;
  });
}

function layOut(state: State, viewport: Viewport, options: RenderOptions) {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gave no canvas");
  const font = `500 14px ${getComputedStyle(document.body).fontFamily}`;
  context.font = font;
  const legend = flow(entries(context, state, viewport, options), viewport.width);
  const footer = ((legend.at(-1)?.line ?? 0) + 1) * LINE + MARGIN;
  return { context, font, legend, height: Math.round((viewport.height + footer) * viewport.pixelRatio) };
}

/** The pixels that a poster needs for its board and all of its legend. */
export function posterHeight(state: State, viewport: Viewport, options: RenderOptions): number {
  return layOut(state, viewport, options).height;
}

/** Without a `height` in pixels, the picture is as tall as its legend needs. */
export function poster(
  state: State,
  viewport: Viewport,
  options: RenderOptions,
  height?: number,
): CanvasRenderingContext2D {
  const { context, font, legend, height: needed } = layOut(state, viewport, options);
  context.canvas.width = Math.round(viewport.width * viewport.pixelRatio);
  context.canvas.height = height ?? needed;

  studyToDraw(state).scene.paint(context, viewport, options);
  context.clearRect(0, viewport.height, viewport.width, context.canvas.height);
  context.font = font;
  for (const { entry, x, line } of legend) entry.draw(x, viewport.height + MARGIN / 2 + (line + 0.5) * LINE);
  context.resetTransform();
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: colour("paper") });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context;
}

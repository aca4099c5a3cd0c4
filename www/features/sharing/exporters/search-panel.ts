// The Search view's code and queues, beside a picture that leaves the page.

import type { State } from "../../../store/state";
import { searchInWords } from "../../kilani";
import { colour, drawBadge, lines } from "./poster";

const WIDTH = 380;
const MARGIN = 24;
const LINE = 22;
const QUEUE_ROOM = 16;
const QUEUE_INDENT = 32;

/** Gives the same picture back in any other view. */
export function withSearchPanel(picture: HTMLCanvasElement, state: State, pixelRatio: number): HTMLCanvasElement {
  const search = searchInWords(state, QUEUE_ROOM);
  const context = document.createElement("canvas").getContext("2d");
  if (!search || !context) return picture;
  const family = getComputedStyle(document.body).fontFamily;
  const mono = "13px ui-monospace, Menlo, Consolas, monospace";
  const write = (text: string, font: string, x = 0) =>
    Object.assign(context, { font, fillStyle: colour("ink"), textAlign: "left" }).fillText(text, x, 5);
  const heading = (text: string) => () => write(text, `600 14px ${family}`);
  const gap = () => {};

  const code = search.code.map(({ text, isLit }) => () => {
    context.fillStyle = colour(isLit ? "lit" : "well");
    context.fillRect(0, -LINE / 2, WIDTH - MARGIN, LINE);
    write(`${isLit ? "▸" : " "} ${text}`, mono, 4);
  });
  context.font = mono;
  const queues = search.queues.flatMap((words, index) =>
    lines(context, words.join(" ") || "empty", WIDTH - MARGIN - QUEUE_INDENT)
      .map((line, number) => () => {
        write(line, mono, QUEUE_INDENT);
        context.font = `500 14px ${family}`;
        if (number === 0) drawBadge(context, String(index + 1), index + 1, 0, 0);
      })
      .concat(gap),
  );
  const rows = [heading("The search"), ...code, gap, heading("Queues, front first, as row,column"), gap, ...queues];

  const { canvas } = context;
  canvas.width = picture.width + WIDTH * pixelRatio;
  canvas.height = Math.max(picture.height, (rows.length * LINE + MARGIN) * pixelRatio);
  Object.assign(context, { fillStyle: colour("paper") }).fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0);
  for (const [index, draw] of rows.entries()) {
    context.setTransform(pixelRatio, 0, 0, pixelRatio, picture.width, (MARGIN + index * LINE) * pixelRatio);
    draw();
  }
  return canvas;
}

// The calls into the solver that may take long. Each takes and gives plain data, so it runs in place or in a worker.

import type {
  EditRequest,
  Game,
  GameStart,
  Layout,
  MoveHistory,
  Preset,
  Recipe,
  ReviewRequest,
  Size,
  StudyRequest,
} from "./bindings";
import * as wasm from "./bindings";

export type EmptyBoard = { game: Game; size: Size; players: number; layout: Layout };
type WithText<Request> = Request & { text: string };

/** Making a board this large takes a few milliseconds. */
const MAX_QUICK_CELLS = 10_000;

function certain<T>(value: T | undefined): T {
  if (value === undefined) throw new TypeError("the solver gave no result");
  return value;
}

/** Chromium fills a given buffer many times faster than it makes one, and ASCII fits this one exactly. */
function utf8(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const ascii = new Uint8Array(text.length);
  return encoder.encodeInto(text, ascii).read === text.length ? ascii : encoder.encode(text);
}

const edit = ({ text, ...request }: WithText<EditRequest>, quickOnly: boolean) =>
  wasm.edit(utf8(text), request, quickOnly);
const study = ({ text, ...request }: WithText<StudyRequest>, quickOnly: boolean, report: (fraction: number) => void) =>
  wasm.study(utf8(text), request, quickOnly, report);

export const solverCalls = {
  kindOf: (task: { text: string }) => wasm.kindOf(utf8(task.text)),
  validate: (task: { text: string; typedIn?: Game }) => wasm.validate(utf8(task.text), task.typedIn),
  bareInput: (task: { text: string; game: Game; input: number }) =>
    wasm.bareInput(utf8(task.text), task.game, task.input),
  edit: (request: WithText<EditRequest>) => certain(edit(request, false)),
  study: (request: WithText<StudyRequest>, report: (fraction: number) => void) =>
    certain(study(request, false, report)),
  singleBoard: (task: { text: string; input?: number; dataSet: number; moves?: MoveHistory }) =>
    wasm.singleBoard(task.text, task.input ?? 0, task.dataSet, task.moves),
  generate({ recipe, layout }: { recipe: Recipe; layout?: Layout }) {
    const text = wasm.generate(recipe);
    return layout === "square" ? wasm.withLayout(text, layout) : text;
  },
  emptyBoard: ({ game, size, players, layout }: EmptyBoard) => wasm.emptyBoard(game, size, players, layout),
  presetBoard: (task: { preset: Preset; players: number }) => wasm.presetBoard(task.preset, task.players),
  matchReport: ({ names, ...request }: ReviewRequest & { names: string[] }) => wasm.matchReport(request, names),
  rematch: (game: GameStart) => wasm.rematch(game),
};

const isShort = (text: string) => text.length <= wasm.limits().quickText;

function ifShort<Task extends { text: string }, Result>(call: (task: Task) => Result) {
  return (task: Task) => (isShort(task.text) ? call(task) : undefined);
}

type Calls = typeof solverCalls;

/** The same calls, for the page's own thread. Each gives nothing if this task would hold the page up. */
export const quickCalls: {
  [Name in keyof Calls]: (task: Parameters<Calls[Name]>[0]) => ReturnType<Calls[Name]> | undefined;
} = {
  kindOf: ifShort(solverCalls.kindOf),
  validate: ifShort(solverCalls.validate),
  bareInput: ifShort(solverCalls.bareInput),
  edit: (request) => (isShort(request.text) ? edit(request, true) : undefined),
  study: (request) => (isShort(request.text) ? study(request, true, () => {}) : undefined),
  singleBoard: ifShort(solverCalls.singleBoard),
  generate(task) {
    const { size, dataSets = 1 } = task.recipe;
    return size && size.rows * size.columns * dataSets <= MAX_QUICK_CELLS ? solverCalls.generate(task) : undefined;
  },
  emptyBoard: (task) =>
    task.size.rows * task.size.columns <= MAX_QUICK_CELLS ? solverCalls.emptyBoard(task) : undefined,
  presetBoard: solverCalls.presetBoard,
  matchReport: (request) =>
    request.start.length * request.moves.cells.length <= wasm.limits().quickText
      ? solverCalls.matchReport(request)
      : undefined,
  rematch: (game) => (isShort(game.start) ? solverCalls.rematch(game) : undefined),
};

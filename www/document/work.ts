// What the user has made, as plain values. Undo, saving and links all store this, and the rest is rebuilt from it.

import * as v from "valibot";
import type { Game } from "../engine/bindings";
import { EXAMPLES } from "./examples";

export const GAME_NAMES: Record<Game, string> = { influence: "Influence", kilani: "Kilani" };
export const GAMES = ["influence", "kilani"] as const satisfies Game[];
export const MAX_PIECES_EACH = 50;

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const count = between(0, 2 ** 32 - 1);
const real = v.pipe(v.number(), v.finite());
const gameSchema = v.picklist(GAMES);

const matchSchema = v.object({
  /** The text of the board that the game began from. */
  start: v.string(),
  seats: v.array(v.picklist(["person", "easy", "medium", "strong"])),
  piecesEach: between(1, MAX_PIECES_EACH),
  seed: count,
  /** The moves; a pass has no cell. */
  cells: v.array(v.nullable(v.object({ row: count, column: count }))),
  /** How many of them are on the board. */
  shown: count,
});

const sheetSchema = v.object({
  /** The last text that was accepted. */
  text: v.string(),
  /** Newer text that has been refused, or not yet read. `game` is set where that is already known. */
  draft: v.nullable(v.object({ text: v.string(), game: v.nullable(gameSchema), keepsView: v.boolean() })),
  view: v.picklist(["territory", "values", "distances", "rounds", "search"]),
  camera: v.nullable(v.object({ centre: v.object({ x: real, y: real }), scale: real })),
  player: between(1, 9),
  dataSet: count,
  moment: count,
  stride: v.picklist(["round", "turn", "step"]),
  match: v.nullable(matchSchema),
  isPlaying: v.boolean(),
});

export const workSchema = v.object({ game: gameSchema, influence: sheetSchema, kilani: sheetSchema });
export const linkSchema = v.object({ game: gameSchema, sheet: sheetSchema });

export type Match = v.InferOutput<typeof matchSchema>;
export type Seat = Match["seats"][number];
/** One game's board and how it is being looked at. */
export type Sheet = v.InferOutput<typeof sheetSchema>;
export type Work = v.InferOutput<typeof workSchema>;

/** How a board that has just arrived is shown. */
export const FRESH_VIEW = { camera: null, dataSet: 0, moment: 0 } satisfies Partial<Sheet>;

export function firstSheet(game: Game): Sheet {
  const { text } = EXAMPLES[game][0];
  return {
    ...FRESH_VIEW,
    text,
    draft: null,
    view: "territory",
    player: 1,
    stride: "round",
    match: null,
    isPlaying: false,
  };
}

export function firstWork(): Work {
  return { game: "influence", influence: firstSheet("influence"), kilani: firstSheet("kilani") };
}

export function withSheet(work: Work, change: Partial<Sheet>, game = work.game): Work {
  return { ...work, [game]: { ...work[game], ...change } };
}

export function textsOf(work: Work): string[] {
  return GAMES.flatMap((game) => [work[game].text, work[game].draft?.text ?? "", work[game].match?.start ?? ""]);
}

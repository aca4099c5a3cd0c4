// The stored form of the user's work, for links and saved records alike. A field added since version 1 is optional.

import * as v from "valibot";
import { MAX_PIECES_EACH, MAX_SIDE } from "../../document/doc";
import { INFLUENCE_VIEWS, KILANI_VIEWS } from "../../document/view";
import type { Retry } from "../../engine/bindings";

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const count = between(0, 2 ** 32 - 1);
const real = v.pipe(v.number(), v.finite());
const gameSchema = v.picklist(["influence", "kilani"]);
const pointSchema = v.object({ x: real, y: real });
const cameraSchema = v.nullable(v.object({ centre: pointSchema, scale: real, canvas: v.optional(pointSchema) }));
const identitySchema = v.object({ id: v.string(), revision: v.string(), isOwn: v.boolean() });

const cellSchema = v.object({ row: count, column: count });
const movesSchema = v.pipe(v.array(v.nullable(cellSchema)), v.readonly());
const countsSchema = v.pipe(v.array(count), v.readonly());
const margin = between(-(2 ** 31), 2 ** 31 - 1);

const verdictSchema = v.object({
  ply: count,
  fingerprint: count,
  review: v.pipe(
    v.object({
      best: v.optional(cellSchema),
      bestMargin: margin,
      playedMargin: margin,
      exact: v.boolean(),
      depth: count,
    }),
    v.transform((review) => ({ ...review, best: review.best })),
  ),
  bestLine: v.array(cellSchema),
});

const matchSchema = v.object({
  start: v.string(),
  seats: v.pipe(v.array(v.picklist(["person", "easy", "medium", "strong", "perfect"])), v.readonly()),
  piecesEach: between(1, MAX_PIECES_EACH),
  first: v.optional(between(1, 9)),
  seed: count,
  cells: movesSchema,
  /** The ply on show. */
  shown: count,
  identity: v.optional(identitySchema),
  setup: v.optional(
    v.object({
      ground: v.picklist(["rhombus", "hexagon", "triangle", "ring", "twoRooms"]),
      side: between(1, MAX_SIDE),
      piecesEach: between(1, MAX_PIECES_EACH),
      hasFairOpening: v.boolean(),
    }),
  ),
  tally: v.optional(v.object({ wins: countsSchema, draws: count })),
  original: v.optional(v.object({ revision: v.string(), cells: movesSchema, winners: countsSchema })),
  /** These can be found again, so damaged ones are dropped without losing the game. */
  verdicts: v.fallback(v.optional(v.pipe(v.array(verdictSchema), v.readonly())), undefined),
});

/** One game's content and view. */
const sheetSchema = v.object({
  text: v.string(),
  identity: v.optional(identitySchema),
  /** Newer text that was refused. It keeps the view if it only changes the board. */
  draft: v.nullable(
    v.object({
      text: v.string(),
      game: v.nullable(gameSchema),
      keepsView: v.boolean(),
      isTyped: v.optional(v.boolean()),
    }),
  ),
  view: v.picklist([...INFLUENCE_VIEWS, ...KILANI_VIEWS]),
  /** That of the board or of the match, whichever is on show. */
  camera: cameraSchema,
  otherCamera: v.optional(cameraSchema),
  player: between(1, 9),
  input: v.optional(count),
  dataSet: count,
  moment: count,
  /** Counts before `moment`, which is known only for a board that has been solved. */
  time: v.optional(v.object({ round: count, steps: v.optional(count), visits: v.optional(count) })),
  stride: v.picklist(["round", "turn", "step"]),
  isByCell: v.optional(v.boolean()),
  /** In place of `isByCell`, before a time had visits of its own: how many cells have left the queues in all. */
  visits: v.optional(count),
  /** In Influence's Distances, unless that is at its end. */
  step: v.optional(count),
  match: v.nullable(matchSchema),
  /** Whether the match is on show. */
  isPlaying: v.boolean(),
});

/** A test by hand so far. Each run keeps its input, so that it is never taken for the answer to another. */
export const givenOutputsSchema = v.object({
  retry: v.optional(
    v.object({
      input: v.string(),
      verdict: v.custom<Retry["verdict"]>((verdict) => typeof verdict === "string"),
      rule: v.optional(v.string()),
    }),
  ),
  runs: v.pipe(
    v.array(v.object({ input: v.string(), ending: v.picklist(["exited", "crashed", "timedOut"]), output: v.string() })),
    v.readonly(),
  ),
});

/** Beside the sheets and not in them, since a link is a sheet. */
const solutionSchema = v.object({
  language: v.picklist(["cpp", "python", "other"]),
  code: v.string(),
  output: v.string(),
  typedOver: v.optional(v.string()),
  byHand: v.optional(givenOutputsSchema, { runs: [] }),
  nextOutput: v.optional(v.string(), ""),
  isOnShow: v.boolean(),
});

/** How far the user has come in Learn. */
const progressSchema = v.object({
  lesson: count,
  /** The lessons whose questions they have answered. */
  passed: countsSchema,
  isPuzzling: v.boolean(),
  seed: count,
  /** How the first try at that seed's puzzle went. */
  outcome: v.nullable(v.picklist(["right", "missed"])),
  /** Puzzles in a row that were right at the first try. */
  run: count,
});
const courseSchema = v.object({ progress: progressSchema, isOnShow: v.boolean() });

export const workSchema = v.object({
  game: gameSchema,
  influence: sheetSchema,
  kilani: sheetSchema,
  /** Text that was still being read, and the game that it was given to. */
  unread: v.optional(v.object({ text: v.string(), isTyped: v.boolean(), isNewBoard: v.boolean(), from: gameSchema })),
  solutions: v.optional(v.object({ influence: solutionSchema, kilani: solutionSchema })),
  /** Damaged progress is dropped without losing the rest. */
  courses: v.fallback(v.optional(v.object({ influence: courseSchema, kilani: courseSchema })), undefined),
});
export const linkSchema = v.object({ game: gameSchema, sheet: sheetSchema });

/** A text of the user's that is no board, as Earlier work holds it. */
export const textSchema = v.object({
  kind: v.picklist(["draft", "code", "output", "byHand"]),
  game: gameSchema,
  text: v.string(),
});

export type CourseProgress = v.InferOutput<typeof progressSchema>;
export type GivenOutputs = v.InferOutput<typeof givenOutputsSchema>;
export type StoredText = v.InferOutput<typeof textSchema>;
export type Sheet = v.InferOutput<typeof sheetSchema>;
export type Work = v.InferOutput<typeof workSchema>;
export type SheetLink = v.InferOutput<typeof linkSchema>;

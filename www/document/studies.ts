// Keeps the analysis in step with the work: text → board → analysis.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Edit, type Game, type Outcome, type Refusal, Scene, type Study } from "../engine/bindings";
import { describe } from "../engine/errors";
import { guarded, instance } from "../engine/instance";
import { cancelStudy, runStudy } from "../engine/study";
import { tell, warn } from "./notices";
import { amend, commit, game, type Pending, pending, sheet, type Time, work } from "./store";
import { FRESH_VIEW, firstSheet, GAMES, type Match, type Sheet, withSheet } from "./work";

/** All that a study depends on. Parts are compared by identity. */
interface Source {
  game: Game | null;
  text: string;
  dataSet: number;
  edits: Edit[];
  match: Match | null;
}

interface Studied {
  source: Source;
  study: Study;
  scene: Scene;
}

/** One piece of work for the solver, and what to do with each way in which it can end. */
interface Errand {
  source: Source;
  accept: (studied: Studied) => void;
  reject: (refusal: Refusal) => void;
}

type Draft = NonNullable<Sheet["draft"]>;

const NO_EDITS: Edit[] = [];

const studies = signal<Partial<Record<Game, Studied>>>({});
const refused = signal<Partial<Record<Game, { draft: Draft; refusal: Refusal }>>>({});

/** The latest study of the game on show. While the next is under way, it lags behind the work. */
export const shown = computed(() => studies.value[game.value]);
export const isCurrent = computed(() => isSame(shown.value?.source, sourceOf(game.value, sheet.value)));
export const refusal = computed(() => refusalOf(game.value));
/** Whose sheet has text that is still to be read. The user may have switched games since handing it over. */
const unread = computed(() => GAMES.find((each) => work.value[each].draft && !refusalOf(each)));
export const isReading = computed(() => unread.value !== undefined);
/** From 0 to 1 while the worker is busy with a board. */
export const progress = signal<number | null>(null);

export const influence = computed(() => {
  const summary = shown.value?.study.summary;
  return summary?.game === "influence" ? summary : undefined;
});

export const kilani = computed(() => {
  const summary = shown.value?.study.summary;
  return summary?.game === "kilani" ? summary : undefined;
});

/** Asks the board on show, if there is one. */
export function askScene<T>(question: (scene: Scene) => T): T | undefined {
  const scene = shown.value?.scene;
  return scene && guarded(() => question(scene));
}

function refusalOf(game: Game): Refusal | undefined {
  const last = refused.value[game];
  return last?.draft === work.value[game].draft ? last.refusal : undefined;
}

function sourceOf(game: Game, { text, dataSet, match, isPlaying }: Sheet): Source {
  if (isPlaying && match) return { game, text: match.start, dataSet: 0, edits: NO_EDITS, match };
  return { game, text, dataSet, edits: NO_EDITS, match: null };
}

function isSame(one: Source | undefined, other: Source): boolean {
  return (Object.keys(other) as (keyof Source)[]).every((key) => one?.[key] === other[key]);
}

function show(studied: Studied): void {
  const { game } = studied.study.summary;
  const before = studies.value[game];
  studies.value = { ...studies.value, [game]: studied };
  if (before?.scene !== studied.scene) before?.scene.free();
}

/** Shows a study as that of its game's text, which has just been brought into line with it. */
function settle(studied: Studied): void {
  const {
    summary: { game },
    dataSet,
  } = studied.study;
  show({ ...studied, source: { game, text: work.value[game].text, dataSet, edits: NO_EDITS, match: null } });
}

function momentAt(scene: Scene, { round, steps }: Time): number {
  const end = scene.endOfRound(round);
  return steps === undefined ? end : Math.min(end, scene.endOfRound(round - 1) + steps);
}

function editErrand({ game, dataSet, edits, time }: Pending): Errand {
  return {
    source: { game, text: work.value[game].text, dataSet, edits, match: null },
    accept(studied) {
      show(studied);
      const moment = time ? momentAt(studied.scene, time) : 0;
      if (!pending.value?.isFinished) return amend(withSheet(work.value, { moment }, game));
      const { text, draft } = work.value[game];
      if (studied.study.editedText !== text) {
        commit(withSheet(work.value, { text: studied.study.editedText, draft: null, moment }, game));
        if (draft) tell({ text: "The text now follows the board. Undo brings back what you had typed." });
      }
      pending.value = null;
      settle(studied);
    },
    reject({ message }) {
      pending.value = null;
      warn(`That change was not made: ${message}.`);
    },
  };
}

function draftErrand(home: Game, draft: Draft): Errand {
  const dataSet = draft.keepsView ? work.value[home].dataSet : 0;
  return {
    source: { game: draft.game, text: draft.text, dataSet, edits: NO_EDITS, match: null },
    accept(studied) {
      const found = studied.study.summary.game;
      const view = draft.keepsView && found === home ? {} : FRESH_VIEW;
      const change = { ...view, text: draft.text, draft: null, dataSet: studied.study.dataSet, isPlaying: false };
      const accepted = withSheet(withSheet(work.value, { draft: null }, home), change, found);
      amend(game.value === home ? { ...accepted, game: found } : accepted);
      settle(studied);
    },
    reject(refusal) {
      refused.value = { ...refused.value, [home]: { draft, refusal } };
    },
  };
}

/** Text that was once accepted fails only if a link or saved work was damaged, or the solver crashed. */
function sheetErrand(source: Source): Errand {
  return {
    source,
    accept: show,
    reject({ message }) {
      const fallback = firstSheet(game.value);
      if (source.text === fallback.text && !source.match) return warn(`The board cannot be shown: ${message}.`);
      const draft = { text: source.text, game: source.game, keepsView: false };
      if (source.match) warn(`That game cannot be replayed: ${message}.`);
      amend(
        withSheet(work.value, source.match ? { isPlaying: false } : { ...fallback, draft, match: sheet.value.match }),
      );
    },
  };
}

function nextErrand(): Errand | undefined {
  if (pending.value) return editErrand(pending.value);
  const draft = unread.value && work.value[unread.value].draft;
  if (draft && unread.value) return draftErrand(unread.value, draft);
  return isCurrent.value ? undefined : sheetErrand(sourceOf(game.value, sheet.value));
}

function ask({ game, text, dataSet, edits, match }: Source): Promise<Outcome | undefined> {
  const earlier = game ? studies.value[game] : undefined;
  // Only the data set on show is solved afresh, so the earlier study must not have edited another.
  const isUntouched = earlier?.source.edits === NO_EDITS || earlier?.study.dataSet === dataSet;
  const knownScores = earlier?.source.text === text && isUntouched ? earlier.study.scores : undefined;
  const request = { text, game: game ?? undefined, dataSet, edits, moves: match ?? undefined, knownScores };
  return runStudy(request, (fraction) => {
    progress.value = fraction;
  });
}

let underWay: Errand | undefined;

async function carryOut(errand: Errand): Promise<void> {
  underWay = errand;
  const outcome = await ask(errand.source).catch((error): Outcome => {
    const message = describe(error);
    const nowhere = { line: 0, column: 0, length: 0, hint: undefined, excerpt: undefined };
    return { kind: "refused", refusal: { ...nowhere, message } };
  });
  if (underWay !== errand || !outcome) return;
  batch(() => {
    underWay = undefined;
    progress.value = null;
    if (outcome.kind === "refused") return errand.reject(outcome.refusal);
    const scene = guarded(() => new Scene(outcome.subject));
    if (scene) errand.accept({ source: errand.source, study: outcome.study, scene });
  });
}

export function keepStudying(): void {
  effect(() => {
    // Scenes die with the instance that holds them.
    if (!instance.value) studies.value = {};
  });
  effect(() => {
    const errand = instance.value ? nextErrand() : undefined;
    untracked(() => {
      if (errand && isSame(underWay?.source, errand.source)) return;
      underWay = undefined;
      cancelStudy();
      progress.value = null;
      if (!errand) return;
      // A drag is studied as it goes, so nothing is left to compute when it ends.
      const done = pending.value && studies.value[pending.value.game];
      if (!done || !isSame(done.source, errand.source)) void carryOut(errand);
      else if (pending.value?.isFinished) errand.accept(done);
    });
  });
}

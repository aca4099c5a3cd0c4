// A new tab takes each section of the work from the tab that changed it last. Looking at a board changes nothing.

import { GAMES } from "../../document/doc";
import type { Game } from "../../engine/bindings";
import { isAlike } from "../../store/state";
import type { Work } from "./format";

interface Section {
  /** Stored, as the key of its time. */
  name: string;
  contentOf(work: Work): unknown[];
  copy(from: Work, into: Work): Work;
  /** Whether every tab adds to it, so that all their changes are copied, the latest last. */
  accumulates?: boolean;
}

function boardSection(game: Game): Section {
  return {
    name: game,
    contentOf({ [game]: { text, draft, match }, unread }) {
      // Play starts a game by itself, so one without moves is no work of the user's.
      const played = match?.cells.length ? match.identity?.revision : undefined;
      return [text, draft?.text, played, unread?.from === game ? unread.text : undefined];
    },
    copy: (from, into) => ({ ...into, [game]: from[game] }),
  };
}

type Solution = NonNullable<Work["solutions"]>[Game];

/** The parts of a solution that two tabs can change without one undoing the other. */
const SOLUTION_PARTS: Record<
  string,
  { contentOf(solution: Partial<Solution>): unknown[]; fieldsOf(solution: Solution): Partial<Solution> }
> = {
  code: { contentOf: ({ code = "" }) => [code], fieldsOf: ({ code, language }) => ({ code, language }) },
  output: { contentOf: ({ output = "" }) => [output], fieldsOf: ({ output, typedOver }) => ({ output, typedOver }) },
  byHand: {
    contentOf: ({ byHand, nextOutput = "" }) => [byHand?.runs.length ?? 0, nextOutput],
    fieldsOf: ({ byHand, nextOutput }) => ({ byHand, nextOutput }),
  },
};

function solutionSections(game: Game): Section[] {
  return Object.entries(SOLUTION_PARTS).map(([part, { contentOf, fieldsOf }]) => ({
    name: `${game} ${part}`,
    contentOf: ({ solutions }) => contentOf(solutions?.[game] ?? {}),
    copy(from, into) {
      if (!from.solutions) return into;
      const solutions = into.solutions ?? from.solutions;
      return {
        ...into,
        solutions: { ...solutions, [game]: { ...solutions[game], ...fieldsOf(from.solutions[game]) } },
      };
    },
  }));
}

function courseSection(game: Game): Section {
  return {
    name: `${game} course`,
    contentOf({ courses }) {
      const { passed = [], run = 0, outcome = null } = courses?.[game].progress ?? {};
      return [passed.length, run, outcome];
    },
    copy(from, into) {
      if (!from.courses) return into;
      const courses = into.courses ?? from.courses;
      const { progress } = from.courses[game];
      const passed = [...new Set([...courses[game].progress.passed, ...progress.passed])];
      return { ...into, courses: { ...courses, [game]: { ...courses[game], progress: { ...progress, passed } } } };
    },
    accumulates: true,
  };
}

export const SECTIONS = GAMES.flatMap((game) => [boardSection(game), ...solutionSections(game), courseSection(game)]);

/** When each section's content last changed. */
export type ChangeTimes = Record<string, number>;

export interface DatedWork {
  work: Work;
  changedAt: ChangeTimes;
}

/** Earlier releases kept only the time of saving. */
export function changeTimesOf({ changedAt, savedAt = 0 }: { changedAt?: ChangeTimes; savedAt?: number }): ChangeTimes {
  return changedAt ?? Object.fromEntries(SECTIONS.map(({ name }) => [name, savedAt]));
}

/** What differs from `last` has changed `now`. */
export function dated(work: Work, last: DatedWork, now: number): DatedWork {
  const changed = SECTIONS.filter(({ contentOf }) => !isAlike(contentOf(work), contentOf(last.work)));
  return { work, changedAt: { ...last.changedAt, ...Object.fromEntries(changed.map(({ name }) => [name, now])) } };
}

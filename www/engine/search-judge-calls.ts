// The calls into the wasm file that is loaded on demand: Influence's search, the judge and Learn. They run only in workers.

import * as wasm from "../../build/search-judge/landgrab_search_judge.js";
import type { Advice, Cell, Game, GameStart, MoveHistory, MoveVerdict, ReviewRequest, Strength } from "./bindings";

type Position = { start: string; moves: MoveHistory };
type Output = { text: string; game: Game; output: string };
type Numbered = { game: Game; number: number };
type Asked = { text: string; dataSet: number };
type Run = { input: string; outcome: wasm.RunOutcome };

/** The calls of one worker, which holds one test at a time. */
export function searchJudgeCalls() {
  let session: wasm.Session | undefined;
  return {
    chooseMove: (task: Position & { strength: Strength; seed: number }, report: (best: Advice) => void) =>
      wasm.chooseMove(task.start, task.moves, task.strength, task.seed, report),
    advise: (task: Position & { millis: number }, report: (best: Advice) => void) =>
      wasm.advise(task.start, task.moves, task.millis, report),
    review: (request: ReviewRequest, report: (verdict: MoveVerdict) => void) => wasm.reviewMatch(request, report),
    fairOpening: ({ game, seed }: { game: GameStart; seed: number }) => wasm.fairOpening(game, seed) ?? game,

    lesson: ({ game, number }: Numbered) => wasm.lesson(game, number),
    puzzle: ({ game, number }: Numbered) => wasm.puzzle(game, number),
    lessonOn: ({ game, rule }: { game: Game; rule: string }) => wasm.lessonOn(game, rule),
    pose: ({ text, dataSet, player }: Asked & { player: number }) => wasm.pose(text, dataSet, player),
    mark: ({ text, dataSet, question, cell }: Asked & { question: wasm.Question; cell?: Cell }) =>
      wasm.mark(text, dataSet, question, cell),

    firstDifference: ({ text, game, output }: Output) => wasm.firstDifference(text, game, output),
    diagnose: ({ text, game, output }: Output) => wasm.diagnose(text, game, output),
    planReplay: (request: wasm.ReplayRequest) => wasm.planReplay(request),
    explainRecordings: (task: { request: wasm.ReplayRequest; recordings: wasm.Recording[] }) =>
      wasm.explainRecordings(task.request, task.recordings),
    markOutput: ({ text, game, output }: Output) => wasm.markOutput(text, game, output),
    beginTest(options: wasm.TestOptions) {
      session?.free();
      session = new wasm.Session(options);
      return session.step();
    },
    continueTest(outcome: wasm.RunOutcome) {
      if (!session) throw new Error("no test has begun");
      session.tell(outcome);
      return session.step();
    },
    /** Takes a test past the runs that have been made. Another release may ask for other inputs, and it stops there. */
    replayTest({ options, outcomes }: { options: wasm.TestOptions; outcomes: readonly Run[] }) {
      const replay = new wasm.Session(options);
      let runsTaken = 0;
      for (const { input, outcome } of outcomes) {
        if (replay.step().request?.input !== input) break;
        replay.tell(outcome);
        runsTaken++;
      }
      const step = replay.step();
      replay.free();
      return { step, runsTaken };
    },
  };
}

// Keeps the analysis in step with the stage on show: text → board → analysis.

import { Scene } from "../engine/bindings";
import { gameOf } from "./document";
import { type Context, job } from "./jobs";
import { isFromLink, refuseStored } from "./requests";
import { currentStudy, isDrawn, isReady, movesOnShow, sourceOf, stageOnShow, studyOnShow } from "./selectors";
import { firstGameState, type Source, type State, type Studied } from "./state";
import { newId, setGameView, setView } from "./update";
import { FRESH_PLACE, showing } from "./view";

type Task = Source & { regionsFirst: boolean };

function show(state: State, studied: Studied): State {
  const { source, study, scene } = studied;
  const studies = { ...state.studies, [source.stage]: studied };
  const next = { ...state, studies, unseen: state.unseen === source.id ? null : state.unseen };
  if (source.stage === "match") return next;
  const { time } = state.view[source.stage];
  const settledTime = "moment" in time && study.summary.game === "kilani" ? scene.timeAt(time.moment) : time;
  const input = state.gestures.length > 0 ? state.view[source.stage].input : source.input;
  return setGameView(next, { input, dataSet: study.dataSet, time: settledTime }, source.stage);
}

/** Content that was once accepted is refused only if its link or its saved record was damaged. */
function setAside(state: State, reason: string, { stage, text }: Task): State {
  const { document } = state;
  if (stage === "match") {
    const next = setView({ ...state, document: { ...document, match: null } }, showing(state.view, "influence"));
    return refuseStored(next, `That game cannot be replayed: ${reason}.`);
  }
  const [next, id] = newId(state);
  const withDraft = { ...firstGameState(stage, id), draft: { text, isTyped: false, isNewBoard: true } };
  return setGameView({ ...next, document: { ...document, [stage]: withDraft } }, FRESH_PLACE, stage);
}

export const studying = job({
  name: "study",
  task(state) {
    // The board that a link is about to replace is neither solved nor shown.
    const isOpening = !studyOnShow(state) && isFromLink(state);
    const source = sourceOf(state, stageOnShow(state));
    if (!source || !isReady(state) || isOpening || currentStudy(state)) return undefined;
    // A new board comes whole, so that it can be called off until then.
    const isChanged = studyOnShow(state)?.source.id === source.id && !isDrawn(state);
    return { ...source, regionsFirst: isChanged || source.stage === "match" };
  },
  run({ stage, text, input, dataSet, regionsFirst }, { engine, signal, report, state }: Context<number>) {
    const earlier = state.studies[stage];
    const moves = stage === "match" ? movesOnShow(state) : undefined;
    const request = {
      text,
      game: gameOf(stage),
      input,
      dataSet,
      moves,
      regionsFirst,
      known: earlier?.study.scoreTable,
    };
    return engine.run("study", request, signal, report);
  },
  done(state, result, { regionsFirst: _, ...source }) {
    const { study } = result;
    const earlier = state.studies[source.stage]?.study;
    return show(state, {
      source: { ...source, input: study.surroundings.index, dataSet: study.dataSet },
      study: study.isWhole ? study : { ...study, answer: earlier?.answer ?? "" },
      scene: new Scene(result.subject),
    });
  },
  refused: setAside,
  failure: "The page could not solve this board",
});

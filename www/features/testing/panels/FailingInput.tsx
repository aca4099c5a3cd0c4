// The failing input: its board, beside the program's own if that is known, and the two outputs.

import { useEffect, useMemo } from "preact/hooks";
import { BoardCanvas } from "../../../board/BoardCanvas";
import { Caption } from "../../../board/Caption";
import { listenToKeys } from "../../../board/keys";
import { SolvingProgress } from "../../../board/SolvingProgress";
import { stageSpecOf } from "../../../board/stages";
import { Zoom } from "../../../board/Zoom";
import { studyOnShow } from "../../../document/selectors";
import type { Contrast, Evidence, Game } from "../../../engine/bindings";
import { solverOf } from "../../../store/solver";
import { copy } from "../../../ui/clipboard";
import { createPage, type Page, PageContext, usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { DataSets } from "../../influence";
import { setInset } from "../../sharing";
import { contrastIn } from "../checking";
import { openInAnalyse, showEvidence } from "../test-actions";
import { Holdings } from "./Holdings";
import { Printed } from "./Verdict";

const MAX_SHOWN_LENGTH = 3000;

/** The board has a store of its own, as in an embedded page, so the user's board and view are left as they are. */
function usePageFor(game: Game, evidence: Evidence): Page {
  const { store, media } = usePage();
  const generation = useSelect((state) => solverOf(state).generation);
  const page = useMemo(() => {
    const inner = store.fork((state) => showEvidence(state, game, evidence));
    return createPage(inner, media);
  }, [evidence, generation]);
  useEffect(() => {
    const listening = new AbortController();
    listenToKeys(page, { signal: listening.signal });
    store.send(setInset, page.store);
    return () => {
      store.send(setInset, undefined);
      listening.abort();
      // A restart of the solver has let the scenes go already.
      page.store.close({ freesWasmObjects: solverOf(store.state()).generation === generation });
    };
  }, [page]);
  return page;
}

function Boards({ game, contrast, dataSet }: { game: Game; contrast: Contrast | undefined; dataSet: number }) {
  const isItsDataSet = useSelect((state) => studyOnShow(state)?.dataSet) === dataSet;
  const shown = isItsDataSet ? contrast : undefined;
  const after = shown?.mover ? ` · after one move by player ${shown.mover}` : "";
  const { Bar } = useSelect(stageSpecOf);
  return (
    <>
      <div class="boards">
        <figure>
          <figcaption>By the rules{after}</figcaption>
          <div class="stage">
            {shown?.mover ? <Holdings label="Board" codes={shown.right} /> : <BoardCanvas />}
            {!shown && <Zoom />}
            <SolvingProgress />
          </div>
        </figure>
        {shown && (
          <figure>
            <figcaption>As your program behaves</figcaption>
            <div class="stage">
              <Holdings label="Board as your program behaves" codes={shown.actual} wrong={shown.cells} />
            </div>
          </figure>
        )}
      </div>
      {game === "influence" && <DataSets />}
      <Caption>{shown?.earliest?.sentence}</Caption>
      {Bar && <Bar />}
    </>
  );
}

function Text({ label, text, isWrong }: { label: string; text: string; isWrong?: boolean }) {
  return (
    <figure class={isWrong ? "wrong" : undefined}>
      <figcaption>{label}</figcaption>
      <Printed label={label}>
        {text.slice(0, MAX_SHOWN_LENGTH).trimEnd() || <i>nothing</i>}
        {text.length > MAX_SHOWN_LENGTH && "\n…"}
      </Printed>
    </figure>
  );
}

export function FailingInput({ game, evidence }: { game: Game; evidence: Evidence }) {
  const { send, store } = usePage();
  const page = usePageFor(game, evidence);
  const { retry, extent, expected, actual, otherActual, errors, diagnosis, difference } = evidence;
  return (
    <>
      <PageContext.Provider value={page} key={page}>
        <Boards game={game} contrast={contrastIn(diagnosis)} dataSet={diagnosis.dataSet} />
      </PageContext.Provider>
      <div class="texts">
        <Text label={`Input · ${extent}`} text={retry.input} />
        <Text label="Right answer" text={expected} />
        {(actual || !errors) && <Text label="Your output" text={actual} isWrong />}
        {otherActual !== undefined && <Text label="When run again" text={otherActual} isWrong />}
        {errors && <Text label="Standard error" text={errors} isWrong />}
      </div>
      <p class="row wraps">
        {difference && <span>{difference.message}</span>}
        <Button kind="quiet" onClick={() => copy(store, retry.input, "Input copied.")}>
          Copy this input
        </Button>
        <Button kind="quiet" onClick={() => send(openInAnalyse, evidence)}>
          Open in Analyse
        </Button>
      </p>
    </>
  );
}

// The failing input: its board, beside the program's own if that is known, and the two outputs.

import { useEffect, useMemo } from "preact/hooks";
import { BoardCanvas } from "../../board/BoardCanvas";
import { listenToKeys } from "../../board/keys";
import { createPage, type Page, PageContext, usePage, useSelect } from "../../board/page";
import type { Contrast, Evidence, Game } from "../../engine/bindings";
import { contrastIn } from "../../store/checking";
import { switchGame } from "../../store/navigation";
import { replaceBoard } from "../../store/requests";
import { studyOnShow } from "../../store/selectors";
import { openInAnalyse } from "../../store/test-events";
import { Zoom } from "../App";
import { Caption } from "../Caption";
import { Button } from "../controls/Section";
import { STAGE_TABLE } from "../games";
import { DataSets } from "../influence/Standings";
import { Messages, Progress } from "../Messages";
import { copy } from "../sharing";
import { Holdings } from "./Holdings";
import { Printed } from "./Verdict";

const MAX_SHOWN_LENGTH = 3000;
const LAST_MOMENT = 2 ** 32 - 1;

/** The board has a store of its own, as in an embedded page, so the user's board and view are left as they are. */
function usePageFor(game: Game, evidence: Evidence): Page {
  const { store, media } = usePage();
  const generation = useSelect((state) => state.solver.generation);
  const page = useMemo(() => {
    const { retry, diagnosis, difference } = evidence;
    const view = { dataSet: diagnosis.dataSet, player: difference?.player ?? 1, time: { moment: LAST_MOMENT } };
    const inner = store.embed((state) =>
      replaceBoard(switchGame(state, game), game, retry.input, { isOwn: false, view }),
    );
    return createPage(inner, media);
  }, [evidence, generation]);
  useEffect(() => {
    const listening = new AbortController();
    listenToKeys(page, listening.signal);
    return () => {
      listening.abort();
      // A restart of the solver has let the scenes go already.
      page.store.close({ freesScenes: store.state().solver.generation === generation });
    };
  }, [page]);
  return page;
}

function Boards({ game, contrast, dataSet }: { game: Game; contrast: Contrast | undefined; dataSet: number }) {
  const isItsDataSet = useSelect((state) => studyOnShow(state)?.study.dataSet) === dataSet;
  const shown = isItsDataSet ? contrast : undefined;
  const after = shown?.mover ? ` · after player ${shown.mover}'s best move` : "";
  const { Bar } = STAGE_TABLE[game];
  return (
    <>
      <div class="boards">
        <figure>
          <figcaption>By the rules{after}</figcaption>
          <div class="stage">
            {shown?.mover ? <Holdings label="Board" codes={shown.right} /> : <BoardCanvas />}
            {!shown && <Zoom />}
            <Progress />
            <Messages />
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

export function Failure({ game, evidence }: { game: Game; evidence: Evidence }) {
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

// "Test my solution": the verdict and its board on the left, the solution and the rules on the right.

import "./testing.css";
import { useEffect } from "preact/hooks";
import { canvasOf, resizeCanvas } from "../../../board/camera";
import { isBoardHidden, type ScreenProps } from "../../../board/stages";
import { gameOnShow } from "../../../document/view";
import { Messages } from "../../../ui/Messages";
import { usePage, useSelect } from "../../../ui/page";
import { reportOnShow } from "../test-actions";
import { isByHand } from "../tests";
import { ByHand, Command } from "./ByHand";
import Check from "./Check";
import { Checklist } from "./Checklist";
import { FailingInput } from "./FailingInput";
import { Source } from "./Source";
import { Verdict } from "./Verdict";
import { Waiting } from "./Waiting";

const UNSEEN_CANVAS = { width: 960, height: 600, magnification: 1 };

function Outcome({ toolbar }: Pick<ScreenProps, "toolbar">) {
  const report = useSelect(reportOnShow);
  const hasPastes = useSelect(isByHand);
  const game = useSelect(gameOnShow);
  return (
    <main class="testing">
      {toolbar}
      <Verdict />
      {report?.evidence && <FailingInput game={game} evidence={report.evidence} />}
      {hasPastes ? <ByHand /> : <Waiting />}
      <Messages />
    </main>
  );
}

export default function TestMode({ toolbar, workspace }: ScreenProps) {
  const { store } = usePage();
  const isOutcomeOnShow = useSelect(isBoardHidden);
  // A page that opens in this mode has never laid out the user's board, and an exported picture takes its size.
  useEffect(
    () => store.send((state) => (canvasOf(state).width > 0 ? state : resizeCanvas(state, UNSEEN_CANVAS))),
    [store],
  );
  return (
    <>
      {isOutcomeOnShow ? <Outcome toolbar={toolbar} /> : workspace}
      <aside class="solution" aria-label="Solution and rules">
        <Source />
        {useSelect(isByHand) && <Command />}
        {isOutcomeOnShow && <Checklist />}
        <Check />
      </aside>
    </>
  );
}

// "Test my solution": the verdict and its board on the left, the solution and the rules on the right.

import "../../styles/solution.css";
import { useEffect } from "preact/hooks";
import { usePage, useSelect } from "../../board/page";
import { resizeCanvas } from "../../store/camera";
import { isBoardHidden } from "../../store/selectors";
import { reportOnShow } from "../../store/test-events";
import { isByHand } from "../../store/testing";
import { Workspace } from "../App";
import { Messages } from "../Messages";
import { Toolbar } from "../Toolbar";
import { ByHand, Command } from "./ByHand";
import Check from "./Check";
import { Checklist } from "./Checklist";
import { Failure } from "./Failure";
import { Source } from "./Source";
import { Verdict } from "./Verdict";
import { Waiting } from "./Waiting";

const UNSEEN_CANVAS = { width: 960, height: 600, magnification: 1 };

function Outcome() {
  const report = useSelect(reportOnShow);
  const hasPastes = useSelect(isByHand);
  const game = useSelect((state) => state.view.game);
  return (
    <main class="testing">
      <Toolbar />
      <Verdict />
      {report?.evidence && <Failure game={game} evidence={report.evidence} />}
      {hasPastes ? <ByHand /> : <Waiting />}
      <Messages />
    </main>
  );
}

export default function TestMode() {
  const { store } = usePage();
  const isOutcomeOnShow = useSelect(isBoardHidden);
  // A page that opens in this mode has never laid out the user's board, and an exported picture takes its size.
  useEffect(
    () => store.send((state) => (state.canvas.width > 0 ? state : resizeCanvas(state, UNSEEN_CANVAS))),
    [store],
  );
  return (
    <>
      {isOutcomeOnShow ? <Outcome /> : <Workspace />}
      <aside class="solution" aria-label="Solution and rules">
        <Source />
        {useSelect(isByHand) && <Command />}
        {isOutcomeOnShow && <Checklist />}
        <Check />
      </aside>
    </>
  );
}

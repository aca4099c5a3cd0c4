// "Test my solution": the verdict and its board on the left, the solution and the rules on the right.

import "./testing.css";
import { isBoardHidden, type ScreenProps } from "../../../board/stages";
import { gameOnShow } from "../../../document/view";
import { Messages } from "../../../ui/Messages";
import { useSelect } from "../../../ui/page";
import { reportOnShow } from "../test-actions";
import { isByHand } from "../tests";
import { ByHand, Command } from "./ByHand";
import Check from "./Check";
import { Checklist } from "./Checklist";
import { FailingInput } from "./FailingInput";
import { Source } from "./Source";
import { Verdict } from "./Verdict";
import { Waiting } from "./Waiting";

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
      <div class="message-line">
        <Messages />
      </div>
    </main>
  );
}

export default function TestMode({ toolbar, workspace }: ScreenProps) {
  const isOutcomeOnShow = useSelect(isBoardHidden);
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

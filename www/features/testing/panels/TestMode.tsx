// "Test my solution": the code and its texts on the left, the verdict and the boards on the right.

import "./testing.css";
import "./code.css";
import "./texts.css";
import "./verdict.css";
import "./boards.css";
import "./phone.css";
import { useLayoutEffect } from "preact/hooks";
import { usePage, useSelect } from "../../../ui/page";
import { addWorkspace, hasWorkspace } from "../workspace";
import { Boards } from "./Boards";
import { Checklist } from "./Checklist";
import { Source } from "./Source";
import { Splitter } from "./Splitter";
import { Texts } from "./Texts";
import { Verdict } from "./Verdict";

export default function TestMode() {
  const { send } = usePage();
  useLayoutEffect(() => send(addWorkspace), []);
  if (!useSelect(hasWorkspace)) return null;
  return (
    <main class="testing">
      <Source />
      <Splitter />
      <div class="outcome">
        <Verdict />
        <Checklist />
        <Boards />
      </div>
      <Texts />
    </main>
  );
}

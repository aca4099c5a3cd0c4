// The end of a course: a skeleton to write the program in, and a right solution on request.

import { useState } from "preact/hooks";
import { isEmbedded } from "../../../document/embedding";
import { paste } from "../../../document/intake";
import { gameOnShow } from "../../../document/view";
import type { LessonPrograms } from "../../../engine/bindings";
import { Segments } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { openDialog } from "../../../ui/open-dialog";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { hasCode, showTesting } from "../../testing";
import { exerciseOf } from "../exercise";

const LANGUAGES = [
  { value: "python", label: "Python" },
  { value: "cpp", label: "C++" },
] as const;

function Solution() {
  const [language, setLanguage] = useState<keyof LessonPrograms>("python");
  const programs = useSelect(exerciseOf)?.notes.programs;
  return (
    <Dialog title="A right solution">
      <div class="stack shown-solution">
        <Segments label="Language" options={LANGUAGES} value={language} onChange={setLanguage} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <pre class="code" tabIndex={0}>
          {programs?.[language].solution}
        </pre>
      </div>
    </Dialog>
  );
}

export function Programs(programs: LessonPrograms) {
  const { send } = usePage();
  const canTest = !useSelect(isEmbedded);
  const game = useSelect(gameOnShow);
  const isStarted = useSelect(hasCode);
  return (
    <div class="row wraps programs">
      {canTest && isStarted && <Button onClick={() => send(showTesting, game)}>Back to my code</Button>}
      {canTest &&
        LANGUAGES.map(({ value, label }) => (
          <Button key={value} onClick={() => send(paste, programs[value].skeleton, "testCode")}>
            {isStarted ? "Start again" : "Write it"} in {label}
          </Button>
        ))}
      <Button kind="quiet" onClick={() => send(openDialog, Solution)}>
        Show a solution
      </Button>
    </div>
  );
}

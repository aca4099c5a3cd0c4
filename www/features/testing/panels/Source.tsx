// The language, the code, and the buttons that run and test it.

import { openFiles } from "../../../document/intake";
import { gameOnShow } from "../../../document/view";
import { type Option, Segments } from "../../../ui/Choice";
import { chooseFile } from "../../../ui/files";
import { onDemand } from "../../../ui/on-demand";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { startRun, startTest, stop } from "../actions";
import { runningRun } from "../runs";
import { type Language, setSolution, solutionOf } from "../solution";
import { testOnShow } from "../tests";
import { isByHand, megabytesToFetch, toolchainOf } from "../toolchain";
import { ByHand, Command } from "./ByHand";

const LANGUAGES: Option<Language>[] = [
  { value: "cpp", label: "C++" },
  { value: "python", label: "Python" },
  { value: "other", label: "Another language", shortLabel: "Other" },
];

const Editor = IS_ONE_FILE
  ? () => null
  : onDemand(
      () => import("./Editor"),
      ({ children }) => <div class="editor">{children}</div>,
    );

function Buttons() {
  const { send } = usePage();
  const isRunning = useSelect((state) => runningRun(state)?.program.game === gameOnShow(state));
  const isTesting = useSelect((state) => testOnShow(state) !== undefined && !testOnShow(state)?.result);
  return (
    <div class="row end">
      <Button onClick={() => send(isRunning ? stop : startRun)}>{isRunning ? "Stop" : "Run"}</Button>
      <Button kind="primary" onClick={() => send(isTesting ? stop : startTest)}>
        {isTesting ? "Stop" : "Test"}
      </Button>
    </div>
  );
}

function Assurance() {
  const { send, media } = usePage();
  const isCpp = useSelect((state) => solutionOf(state).language === "cpp");
  const toolchain = useSelect(toolchainOf);
  const megabytes = useSelect(megabytesToFetch);
  return (
    <p class="notes">
      Runs in this browser{toolchain && `, with ${toolchain.title}`}. Your code is not sent anywhere.{" "}
      {megabytes > 0 && `The first run downloads ${megabytes} MB. `}
      {isCpp && megabytes > 0 && media.isTouchScreen.value && (
        <strong>Compiling C++ can take over 1 GB of memory, for which a phone may close this tab. </strong>
      )}
      <Button kind="quiet" onClick={() => chooseFile((file) => send(openFiles, [file], "testCode"))}>
        Open a source file
      </Button>
    </p>
  );
}

export function Source() {
  const { send } = usePage();
  const language = useSelect((state) => solutionOf(state).language);
  const game = useSelect(gameOnShow);
  const canRun = !useSelect(isByHand);
  return (
    <section class={canRun ? "program" : "program by-hand"} aria-label="Program">
      <div class="row languages">
        <Segments
          label="Language"
          options={LANGUAGES}
          value={language}
          onChange={(language) => send(setSolution, { language })}
        />
        {canRun && <Buttons />}
      </div>
      {canRun && <Editor key={game} />}
      {canRun && <Assurance />}
      {!canRun && language !== "other" && (
        <p>This copy of Landgrab comes without the toolchains that run C++ and Python, so the test goes by hand.</p>
      )}
      {canRun || <ByHand />}
      {canRun || <Command />}
    </section>
  );
}

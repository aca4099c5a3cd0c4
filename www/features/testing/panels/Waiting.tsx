// What fills the stage before there is a verdict: an invitation, or how far the test has come.

import { GAME_NAMES } from "../../../document/doc";
import { gameOnShow } from "../../../document/view";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { formatNumber } from "../../../ui/words";
import { WRONG_EXAMPLES } from "../runner/programs";
import { solutionOf } from "../solution";
import { megabytesToFetch, stopTest, testOnShow, tryExample } from "../test-actions";
import type { Test } from "../tests";

function Invitation() {
  const { send } = usePage();
  const { language, code } = useSelect(solutionOf);
  const game = useSelect(gameOnShow);
  const examples = WRONG_EXAMPLES[game];
  const megabytes = useSelect(megabytesToFetch);
  const replacesNothing = !/\S/.test(code) || Object.values(examples).includes(code);
  return (
    <div class="invitation">
      <h2>Find the bug in your {GAME_NAMES[game]} solution</h2>
      <p>
        Paste your code and press Test. It is tried against the rules one at a time, then on random and full-size
        boards. The first failure appears here, on a board small enough to follow.
      </p>
      {language !== "other" && replacesNothing && (
        <>
          <Button onClick={() => send(tryExample, examples[language])}>Try a wrong example</Button>
          {megabytes > 0 && <small>{megabytes} MB to fetch, once</small>}
        </>
      )}
    </div>
  );
}

function activityOf({ phase, progress }: Test): { text: string; fraction?: number } {
  switch (phase?.name) {
    case undefined:
    case "starting":
      return { text: "Starting the toolchain" };
    case "fetching":
      return { text: `Downloading the toolchain: ${Math.floor(100 * phase.fraction)}%`, fraction: phase.fraction };
    case "compiling":
      return { text: "Compiling" };
    case "testing": {
      const { activity = "", done = 0, total = 0 } = progress ?? {};
      return total > 0
        ? { text: `${activity}: ${formatNumber(done)} of ${formatNumber(total)}`, fraction: done / total }
        : { text: activity };
    }
  }
}

export function Waiting() {
  const { send } = usePage();
  const test = useSelect(testOnShow);
  if (!test) return <Invitation />;
  if (test.result) return null;
  const { text, fraction } = activityOf(test);
  return (
    <div class="invitation">
      <label>
        {text}
        <progress key={fraction === undefined} value={fraction} />
      </label>
      {test.phase?.name === "fetching" && <Button onClick={() => send(stopTest)}>Cancel</Button>}
    </div>
  );
}

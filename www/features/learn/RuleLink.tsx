// From a rule that a solution has failed to the lesson that teaches it.

import { gameOnShow, screenOf } from "../../document/view";
import { job } from "../../store/jobs";
import { type Action, expiry, variable } from "../../store/state";
import { usePage } from "../../ui/page";
import { Button } from "../../ui/Section";
import { openLesson } from "./progress";

const [soughtRuleOf, seekRule] = variable<string | undefined>(undefined);
const stopSeeking: Action = (state) => seekRule(state, undefined);

export const soughtRuleExpiry = expiry(screenOf, stopSeeking);

export const findLessonJob = job({
  task(state) {
    const rule = soughtRuleOf(state);
    return rule === undefined ? undefined : { game: gameOnShow(state), rule };
  },
  run: (task, { engine, signal }) => engine.run("lessonOn", task, signal),
  done: (state, lesson) => openLesson(state, lesson),
  failure: "The lesson did not load",
  cancel: stopSeeking,
});

export function RuleLink({ rule }: { rule: string }) {
  const { send } = usePage();
  return (
    <Button kind="quiet" onClick={() => send(seekRule, rule)}>
      Open the lesson on this
    </Button>
  );
}

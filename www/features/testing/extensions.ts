// What other features, and the part of this one that loads later, add to the mode.

import type { ComponentType } from "preact";
import type { StageSpec } from "../../board/stages";
import { type State, slot, variable } from "../../store/state";

/** Shown beside the rule that failed, and given its short name. */
export const [ruleLinksOf, addRuleLinks] = slot<ComponentType<{ rule: string }>>();

export const [testStageOf, setTestStage] = variable<(state: State) => StageSpec | undefined>(() => undefined);

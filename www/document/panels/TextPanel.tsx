import type { ComponentChildren, ComponentType } from "preact";
import { slot } from "../../store/state";
import { usePage, useSelect } from "../../ui/page";
import { Answer } from "./Answer";
import { BoardInput } from "./BoardInput";
import { Inputs } from "./Inputs";
import { Settings } from "./Settings";

/** Features add folds to the end of the sidebar. */
export const [foldsOf, addFolds] = slot<ComponentType>();

/** The sidebar of a board that is being analysed. */
export function TextPanel({ table, folds }: { table: ComponentChildren; folds?: ComponentChildren }) {
  const { isNarrow } = usePage().media;
  return (
    <>
      {isNarrow.value || <Inputs />}
      {table}
      <Answer />
      <BoardInput />
      <div>
        <Settings />
        {folds}
        {useSelect(foldsOf).map((Added, index) => (
          <Added key={index} />
        ))}
      </div>
    </>
  );
}

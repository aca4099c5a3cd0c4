import type { ComponentChildren } from "preact";
import { embeddingOf } from "../document/embedding";
import { lessonOnShow } from "../document/selectors";
import { useSelect } from "../ui/page";

/** The caption while no cell is in focus: the rule, and under it how to read the picture. */
export function Key({ rule, children }: { rule: ComponentChildren; children?: ComponentChildren }) {
  // An embedded page has no sidebar to show a lesson in.
  const lesson = useSelect((state) => embeddingOf(state) && lessonOnShow(state));
  return (
    <>
      {rule} <span class="line hint">{lesson ?? children}</span>
    </>
  );
}

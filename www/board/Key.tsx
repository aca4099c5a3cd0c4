import type { ComponentChildren } from "preact";
import { useSelect } from "../ui/page";
import { useScene } from "./scene";

/** The caption while no cell is in focus: the rule, unless something has just happened, and how to read the picture. */
export function Key({ rule, children }: { rule: ComponentChildren; children?: ComponentChildren }) {
  const { story } = useScene();
  const hasEvents = useSelect(() => story.value.length > 1);
  return (
    <>
      {hasEvents || <span class="sentence">{rule}</span>} <span class="line hint">{children}</span>
    </>
  );
}

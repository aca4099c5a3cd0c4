import type { ComponentChildren, Ref } from "preact";

export function Printed({
  label,
  box,
  children,
}: {
  label: string;
  box?: Ref<HTMLPreElement>;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not keep the text's own lines
    <pre ref={box} class="code" role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}

import type { ComponentChildren } from "preact";

export function Printed({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not keep the text's own lines
    <pre class="code" role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export function Section(props: { title: string; aside?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section>
      <div class="section-head">
        <h2>{props.title}</h2>
        <div class="row">{props.aside}</div>
      </div>
      {props.children}
    </section>
  );
}

/** A section for what few people need. */
export function Fold(props: {
  title: string;
  isOpen?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ComponentChildren;
}) {
  return (
    <details open={props.isOpen} onToggle={(event) => props.onToggle?.(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A double click counts once, since the first click may have put another action under the pointer. */
export function Button(props: {
  kind?: "primary" | "quiet" | "plain";
  onClick: () => void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={props.kind} onClick={(event) => event.detail <= 1 && props.onClick()}>
      {props.children}
    </button>
  );
}

/** What is wrong with something that the user supplied. It scrolls into sight, as it may appear below the fold. */
export function Problem({ isAlert, children }: { isAlert?: boolean; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Someone at work on the board must not have it scrolled away, and nor must someone at work in a field.
    const inUse = document.activeElement;
    if (inUse instanceof HTMLCanvasElement) return;
    box.current?.scrollIntoView({ block: "nearest" });
    if (inUse?.matches("textarea, input[type=number]")) inUse.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} class="problem stack" role={isAlert ? "alert" : undefined}>
      {children}
    </div>
  );
}

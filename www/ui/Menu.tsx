import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

export function Item({ children, onClick }: { children: ComponentChildren; onClick: () => void }) {
  return (
    <button type="button" onClick={onClick}>
      {children}
    </button>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** A button that unfolds a list of buttons. Choosing one, Escape, or going elsewhere folds it again. */
export function Menu({ label, isIcon, children }: { label: string; isIcon?: boolean; children: ComponentChildren }) {
  const isOpen = useSignal(false);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = root.current;
    if (!isOpen.value || !menu) return;
    const buttons = () => [...menu.querySelectorAll("button")];
    const isInside = (event: Event) => event.composedPath().includes(menu);
    const fold = () => {
      isOpen.value = false;
    };
    const foldAndReturn = () => {
      if (menu.contains(document.activeElement)) buttons()[0]?.focus();
      fold();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("pointerdown", (event) => isInside(event) || fold(), options);
    addEventListener("focusin", (event) => isInside(event) || fold(), options);
    menu.lastElementChild?.addEventListener("click", foldAndReturn, options);
    const navigate = (event: KeyboardEvent) => {
      if (!["Escape", "ArrowDown", "ArrowUp"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Escape") return foldAndReturn();
      const place =
        Math.max(0, buttons().indexOf(event.target as HTMLButtonElement)) + (event.key === "ArrowUp" ? -1 : 1);
      buttons()
        .at(place % buttons().length)
        ?.focus();
    };
    // On the window, since Safari does not focus a button that is clicked.
    addEventListener("keydown", navigate, { ...options, capture: true });
    return () => listening.abort();
  }, [isOpen.value]);

  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class={isIcon ? "square" : "opener"}
        aria-label={label}
        aria-expanded={isOpen.value}
        onClick={toggle}
      >
        {isIcon ? <Icon name="menu" /> : label}
      </button>
      {isOpen.value && <div class="menu-list">{children}</div>}
    </div>
  );
}

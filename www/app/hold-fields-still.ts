// While the pointer or the keys are at a number field, whatever grows or shrinks above it must not move it. The
// browser's scroll anchoring does not do this, since it does nothing in a column that is scrolled to its top.

export function holdFieldsStill(column: HTMLElement, signal: AbortSignal): void {
  let held: { field: Element; top: number } | undefined;
  const pad = (side: "paddingTop" | "paddingBottom", more: number) => {
    column.style[side] = `${Number.parseFloat(getComputedStyle(column)[side]) + more}px`;
  };
  const observer = new MutationObserver(() => {
    const drift = held?.field.isConnected ? held.field.getBoundingClientRect().top - held.top : 0;
    if (Math.abs(drift) < 1) return;
    const wanted = column.scrollTop + drift;
    const contentEnd =
      (column.lastElementChild as HTMLElement).offsetTop + (column.lastElementChild?.clientHeight ?? 0);
    if (wanted < 0) pad("paddingTop", -wanted);
    else if (wanted > column.scrollHeight - column.clientHeight) {
      column.style.paddingBottom = `${wanted + column.clientHeight - contentEnd}px`;
    }
    column.scrollTop = wanted;
  });
  observer.observe(column, { subtree: true, childList: true, characterData: true, attributeFilter: ["rows", "class"] });
  signal.addEventListener("abort", () => observer.disconnect());

  const hold = ({ target }: Event) => {
    const isField = target instanceof HTMLInputElement && target.type === "number";
    held = isField ? { field: target, top: target.getBoundingClientRect().top } : undefined;
  };
  const release = () => {
    held = undefined;
  };
  // Taking the padding away moves things, so it waits until the pointer is elsewhere.
  const letGo = () => {
    release();
    column.removeAttribute("style");
  };
  for (const type of ["pointerdown", "keydown", "input"])
    column.addEventListener(type, hold, { signal, capture: true });
  column.addEventListener("wheel", release, { signal, passive: true });
  column.addEventListener("focusout", () => (column.matches(":hover") ? release() : letGo()), { signal });
  column.addEventListener("pointerleave", letGo, { signal });
  signal.addEventListener("abort", letGo);
}

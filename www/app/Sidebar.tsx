import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usePage } from "../ui/page";
import { holdFieldsStill } from "./hold-fields-still";
import { revealChanges } from "./reveal-changes";

export function Sidebar({ children }: { children: ComponentChildren }) {
  const page = usePage();
  const column = useRef<HTMLElement>(null);
  const isBelowBoard = page.media.isNarrow.value;
  useEffect(() => {
    const listening = new AbortController();
    if (column.current && isBelowBoard) revealChanges(column.current, page, listening.signal);
    else if (column.current) holdFieldsStill(column.current, listening.signal);
    return () => listening.abort();
  }, [page, isBelowBoard]);
  return (
    <aside ref={column} aria-label="Scores and text">
      {children}
    </aside>
  );
}

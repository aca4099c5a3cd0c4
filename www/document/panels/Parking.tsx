// A browser lays out every line of a textarea whenever its text changes, which for a long one takes several frames. So
// once cells of the text have been overwritten, the field is kept out of layout until it is pointed at or focused, and a
// copy of the lines in sight stands in for it.

import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

/** Shorter text is laid out in a millisecond or two. */
const MIN_LENGTH = 5000;
/** More than the field shows, even when it has been pulled to a screen's height. */
const LINES = 80;

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  /** The field is laid out again when this changes, so that it can be scrolled. */
  place: unknown;
  mayPark: boolean;
  children: ComponentChildren;
}

/** A text of another length must be laid out, since only the browser knows where that leaves the scrolling. */
function useIsOverwritten(text: string, place: unknown): boolean {
  const latest = useRef({ text, place, isOverwritten: false });
  const last = latest.current;
  if (text !== last.text || place !== last.place)
    latest.current = { text, place, isOverwritten: place === last.place && text.length === last.text.length };
  return latest.current.isOverwritten;
}

export function Parking({ field, text, place, mayPark, children }: Props) {
  const isParked = useIsOverwritten(text, place) && mayPark;
  const [{ line, left }, setScroll] = useState({ line: 0, left: 0 });
  const noteScroll = () => {
    if (!field.current) return;
    const { lineHeight, contentVisibility } = getComputedStyle(field.current);
    // Out of layout the field reports no scrolling, but it comes back where it was.
    if (contentVisibility === "hidden") return;
    setScroll({ line: field.current.scrollTop / Number.parseFloat(lineHeight), left: field.current.scrollLeft });
  };
  const first = Math.floor(line);
  return (
    <div class="parking" onScrollCapture={noteScroll}>
      {children}
      {isParked && text.length >= MIN_LENGTH && (
        <div class="code stand-in" aria-hidden="true">
          <pre style={{ translate: `${-left}px ${first - line}lh` }}>
            {text
              .split(/\r\n?|\n/, first + LINES)
              .slice(first)
              .join("\n")}
          </pre>
        </div>
      )}
    </div>
  );
}

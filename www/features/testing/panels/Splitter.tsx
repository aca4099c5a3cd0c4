// The line between the code and the boards, which the pointer or the arrow keys move.

import { useLayoutEffect, useRef } from "preact/hooks";
import { variable } from "../../../store/state";
import { usePage, useSelect } from "../../../ui/page";

/** The code's share of the width, in percent. */
const SHARE = { least: 30, first: 50, most: 70 };
const KEYS: Partial<Record<string, number>> = { ArrowLeft: -2, ArrowRight: 2, Home: -100, End: 100 };

const [shareOf, setShare] = variable(SHARE.first);

export function Splitter() {
  const { stream } = usePage();
  const share = useSelect(shareOf);
  const line = useRef<HTMLHRElement>(null);
  useLayoutEffect(() => line.current?.parentElement?.style.setProperty("--code", `${share}%`), [share]);
  const move = (to: number) => stream(setShare, Math.max(SHARE.least, Math.min(to, SHARE.most)));
  return (
    <hr
      ref={line}
      class="splitter"
      aria-label="Width of the code"
      aria-orientation="vertical"
      aria-valuemin={SHARE.least}
      aria-valuemax={SHARE.most}
      aria-valuenow={Math.round(share)}
      tabIndex={0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && move((100 * clientX) / innerWidth)
      }
      onDblClick={() => move(SHARE.first)}
      onKeyDown={(event) => {
        const by = KEYS[event.key];
        if (by === undefined) return;
        event.preventDefault();
        move(share + by);
      }}
    />
  );
}

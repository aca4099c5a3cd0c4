// How far a run or a test has come.

import { formatNumber } from "../../../ui/words";
import type { TestStatus } from "../runner/types";

function activityOf({ phase, progress }: Partial<TestStatus>): { text: string; fraction?: number } {
  switch (phase?.name) {
    case undefined:
    case "starting":
      return { text: "Starting the toolchain" };
    case "fetching":
      return { text: `Downloading the toolchain: ${Math.floor(100 * phase.fraction)}%`, fraction: phase.fraction };
    case "compiling":
      return { text: "Compiling" };
    case "testing": {
      const { activity = "Running", done = 0, total = 0 } = progress ?? {};
      return total > 0
        ? { text: `${activity}: ${formatNumber(done)} of ${formatNumber(total)}`, fraction: done / total }
        : { text: activity };
    }
  }
}

export function Progress({ status }: { status: Partial<TestStatus> }) {
  const { text, fraction } = activityOf(status);
  return (
    <label class="progress">
      {text}
      <progress key={fraction === undefined} value={fraction} />
    </label>
  );
}

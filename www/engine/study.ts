import { type Outcome, type StudyRequest, study } from "./bindings";
import { isCrash } from "./errors";
import { recover } from "./instance";
import { Lane } from "./lane";

/** Longer text takes too long even to read in place. */
const MAX_QUICK_TEXT = 1_200_000;

const lane = new Lane();

/** Studies small boards in place and large ones in the worker. Gives nothing if a newer request overtook this one. */
export async function runStudy(
  request: StudyRequest,
  report: (fraction: number) => void,
): Promise<Outcome | undefined> {
  lane.cancel();
  try {
    const outcome = request.text.length <= MAX_QUICK_TEXT ? study(request, true, () => {}) : undefined;
    if (outcome) return outcome;
  } catch (error) {
    if (!isCrash(error)) throw error;
    queueMicrotask(recover);
    throw new Error("the solver crashed on it");
  }
  report(0);
  return lane.run("study", request, report);
}

export function cancelStudy(): void {
  lane.cancel();
}

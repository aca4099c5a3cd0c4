// Whether the page can run the solution's language, and what that would download.

import { loaded } from "../../engine/errors";
import { job, runOf } from "../../store/jobs";
import { field, type State, variable } from "../../store/state";
import type { Tester } from "./runner/tester";
import type { Phase, Runnable, Toolchain } from "./runner/types";
import { isTesting, solutionOf } from "./solution";

async function loadTester(): Promise<Tester | undefined> {
  return IS_ONE_FILE ? undefined : (await loaded(import("./runner/browser"))).tester;
}

/** The one-file page has no toolchains, and so no tester. Tests put their own in its place. */
export const [testerLoaderOf, setTesterLoader] = variable(loadTester);

export async function testerOf(state: State): Promise<Tester> {
  const tester = await testerLoaderOf(state)();
  if (!tester) throw new Error("this page has no toolchains");
  return tester;
}

const [fetchedOf, setFetched] = field<Partial<Record<Runnable, boolean>>>({});

/** A toolchain is asked about again once it has been fetched. */
export function notePhase(state: State, language: Runnable, { name }: Phase): State {
  return setFetched(state, { [language]: name !== "fetching" });
}

export const findToolchainJob = job({
  task(state) {
    const { language } = solutionOf(state);
    return isTesting(state) && language !== "other" && { language, isFetched: fetchedOf(state)[language] ?? false };
  },
  async run({ language, isFetched }, { state, engine, signal }) {
    const toolchain = (await (await testerLoaderOf(state)())?.findToolchain(language, signal)) ?? null;
    // With a kept toolchain, the judge's own file is all that Test would still need a connection for.
    if (toolchain?.bytesToFetch === 0 && !isFetched) await engine.withJudge(signal, async () => {}).catch(() => {});
    return toolchain;
  },
  // If the site is still out of reach when Test is pressed, the verdict says so.
  failure: (state) => state,
});

/** Undefined while it is not known, and null if this site has none. */
export function toolchainOf(state: State): Toolchain | null | undefined {
  return runOf(state, findToolchainJob)?.result;
}

/** What the next Run or Test will download, rounded up. */
export function megabytesToFetch(state: State): number {
  return Math.ceil((toolchainOf(state)?.bytesToFetch ?? 0) / 1e6);
}

export function isByHand(state: State): boolean {
  return solutionOf(state).language === "other" || toolchainOf(state) === null;
}

import { compileSearchJudge, compileSolver } from "./assets";
import { __wbg_reset_state, instantiate, type Scene } from "./bindings";
import type { CallJudge, Engine } from "./engine";
import { PLAIN_OPTIONS } from "./plain-options";
import { Pool } from "./pool";
import { quickCalls, solverCalls } from "./solver-calls";

const THUMBNAIL = { width: 320, height: 220, pixelRatio: 0.4, camera: undefined };

export function createEngine(): Engine {
  const solvers = new Pool(() => Promise.all([import("../../build/solver-worker.js?source"), compileSolver()]));
  const searchJudges = new Pool(() =>
    Promise.all([import("../../build/search-judge-worker.js?source"), compileSearchJudge()]),
  );
  let isLoaded = false;

  async function start(): Promise<void> {
    if (isLoaded) return __wbg_reset_state();
    await instantiate({ module_or_path: await compileSolver() });
    isLoaded = true;
  }

  function run(name: string, argument: never, signal: AbortSignal, onProgress?: (progress: never) => void): unknown {
    const pool = name in solverCalls ? solvers : searchJudges;
    const inPlace = quickCalls[name as keyof typeof quickCalls]?.(argument);
    return inPlace ?? pool.lend(signal, (channel) => channel.call(name, argument, { signal, onProgress }));
  }

  return {
    start,
    run: run as Engine["run"],
    withJudge: (signal, use) =>
      searchJudges.lend(signal, (channel) =>
        use(((name, argument) => channel.call(name, argument, { signal })) as CallJudge),
      ),
    thumbnail,
  };
}

function thumbnail(scene: Scene): string {
  const { width, height, pixelRatio } = THUMBNAIL;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * pixelRatio, height: height * pixelRatio });
  const context = canvas.getContext("2d");
  if (context) scene.paint(context, THUMBNAIL, { ...PLAIN_OPTIONS, bare: true });
  return canvas.toDataURL();
}

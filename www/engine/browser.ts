import { compileMachine, compileWasm, loaded, startSearchWorker, startWorker } from "./assets";
import { __wbg_reset_state, instantiate, type RenderOptions } from "./bindings";
import { type Call, calls, type Listener, quickCalls, type Result, type Task } from "./calls";
import type { Engine } from "./engine";
import { refusing } from "./errors";
import { Workers } from "./workers";

const THUMBNAIL = { width: 320, height: 220, pixelRatio: 0.4, camera: undefined };

/** A picture of the board alone, with Kilani played to its end. */
export const PLAIN_OPTIONS: RenderOptions = {
  theme: "light",
  view: "territory",
  spotlight: undefined,
  focus: undefined,
  explain: false,
  player: 1,
  showBest: false,
  lastMove: undefined,
  hint: undefined,
  moment: 2 ** 32 - 1,
  stride: "step",
};

export function createEngine(): Engine {
  const workers = new Workers(startWorker);
  const searchers = new Workers(startSearchWorker);
  let module: WebAssembly.Module | undefined;

  async function search(name: Call, task: unknown, signal: AbortSignal, hear: (news: unknown) => void) {
    const machine = await loaded(compileMachine());
    signal.throwIfAborted();
    return searchers.run({ module: machine, name, task }, signal, hear);
  }

  return {
    async start() {
      if (module) return __wbg_reset_state();
      const compiled = await compileWasm();
      await instantiate({ module_or_path: compiled });
      module = compiled;
    },

    run<Name extends Call>(name: Name, task: Task<Name>, signal: AbortSignal, listener?: Listener<Name>) {
      if (!module) throw new Error("the solver is not loaded");
      const hear = (news: unknown) => (listener as ((news: unknown) => void) | undefined)?.(news);
      if (!(name in calls)) return search(name, task, signal, hear) as Promise<Result<Name>>;
      const quick = refusing(() => quickCalls[name]?.(task));
      return quick ?? (workers.run({ module, name, task }, signal, hear) as Promise<Result<Name>>);
    },

    thumbnail(scene) {
      const { width, height, pixelRatio } = THUMBNAIL;
      const canvas = document.createElement("canvas");
      const context = Object.assign(canvas, { width: width * pixelRatio, height: height * pixelRatio }).getContext(
        "2d",
      );
      if (context) scene.paint(context, THUMBNAIL, { ...PLAIN_OPTIONS, bare: true });
      return canvas.toDataURL();
    },
  };
}

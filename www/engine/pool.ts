import { Channel } from "./channel";
import { loaded } from "./errors";

/** A worker's memory never shrinks, so an idle one is let go. */
const IDLE_MILLIS = 5000;

type LoadWorker = () => Promise<[script: { default: string }, wasm: WebAssembly.Module]>;

/** The workers for one wasm file. Each borrower has one to itself, and one idle worker is kept for the next. */
export class Pool {
  readonly #load: LoadWorker;
  #idle: { channel: Channel; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(load: LoadWorker) {
    this.#load = load;
  }

  async lend<T>(signal: AbortSignal, use: (channel: Channel) => Promise<T>): Promise<T> {
    const channel = this.#takeIdle() ?? (await this.#start(signal));
    try {
      return await use(channel);
    } finally {
      if (!channel.isEnded) this.#keep(channel);
    }
  }

  async #start(signal: AbortSignal): Promise<Channel> {
    const [script, wasm] = await loaded(this.#load());
    signal.throwIfAborted();
    const channel = Channel.toWorker(script.default);
    await channel.call("start", wasm, { signal });
    return channel;
  }

  #takeIdle(): Channel | undefined {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.channel;
  }

  #keep(channel: Channel): void {
    this.#takeIdle()?.end();
    this.#idle = { channel, timer: setTimeout(() => this.#takeIdle()?.end(), IDLE_MILLIS) };
  }
}

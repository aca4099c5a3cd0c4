// A worker for the user's code. It lives in a frame of an opaque origin, so saved work is out of its reach, and under
// that frame's policy (`sandbox.html`), so the network is too.

import * as v from "valibot";
import { Channel } from "../../../engine/channel";
import { TOOLCHAINS_FOLDER } from "./pack";
import { RESULT_SCHEMAS, type SandboxRequests, type SandboxResult } from "./protocol";

const GREETING_MILLIS = 30_000;

let loading: Promise<HTMLIFrameElement> | undefined;
/** To the workers in the frame, which end with it. */
const channels = new Set<Channel>();

/** One frame holds all the workers and stays, so that another can start after the connection has gone. */
export function loadFrame(): Promise<HTMLIFrameElement> {
  loading ??= new Promise((resolve) => {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Sandbox" });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.src = `${TOOLCHAINS_FOLDER}/sandbox.html`;
    frame.onload = () => resolve(frame);
    document.body.append(frame);
  });
  return loading;
}

export class Sandbox {
  readonly #channel: Channel;

  private constructor(channel: Channel) {
    this.#channel = channel;
  }

  static async open(source: string, signal: AbortSignal): Promise<Sandbox> {
    const frame = await loadFrame();
    signal.throwIfAborted();
    const requests = new MessageChannel();
    const ending = new MessageChannel();
    frame.contentWindow?.postMessage(source, "*", [requests.port2, ending.port2]);
    const channel = new Channel(requests.port1, () => {
      channels.delete(channel);
      requests.port1.close();
      ending.port1.postMessage(null);
    });
    channels.add(channel);
    await channel.call("greet", {}, { signal, limitMillis: GREETING_MILLIS }).catch(() => {
      signal.throwIfAborted();
      const failure = new Error("the sandbox did not start");
      for (const other of channels) other.end(failure);
      frame.remove();
      loading = undefined;
      throw failure;
    });
    return new Sandbox(channel);
  }

  get isEnded(): boolean {
    return this.#channel.isEnded;
  }

  async call<Name extends keyof SandboxRequests>(
    name: Name,
    request: SandboxRequests[Name],
    signal: AbortSignal,
    limitMillis: number,
  ) {
    const result = await this.#channel.call(name, request, { signal, limitMillis });
    return v.parse(RESULT_SCHEMAS[name], result) as SandboxResult<Name>;
  }

  end(): void {
    this.#channel.end();
  }
}

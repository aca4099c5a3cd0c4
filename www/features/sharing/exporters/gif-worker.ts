// Packs frames into a GIF. The library has a worker of its own, but that can be neither ended nor heard to fail.

import { Encoder } from "modern-gif";
import { answerRequests } from "../../../engine/channel";

export interface Film {
  width: number;
  height: number;
  frames: { data: Uint8ClampedArray<ArrayBuffer>; delay: number }[];
}

answerRequests(self, {
  async encode({ width, height, frames }: Film) {
    const encoder = new Encoder({ width, height });
    for (const frame of frames) await encoder.encode(frame);
    return encoder.flush("blob");
  },
});

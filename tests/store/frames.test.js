import assert from "node:assert/strict";
import test from "node:test";
import { frameQueue } from "../../www/ui/frames.ts";

test("each frame paints once, and paints what was carried in that frame", () => {
  const callbacks = [];
  globalThis.requestAnimationFrame = (callback) => callbacks.push(callback);
  const frames = frameQueue();
  const painted = [];
  let latest = 0;
  let carried = 0;
  // Like a draft, it always asks for another frame.
  const paint = () => {
    painted.push(carried);
    frames.request(paint);
  };
  const carry = () => {
    carried = latest;
    frames.request(paint);
  };
  frames.request(paint);
  for (let frame = 0; frame < 3; frame++) {
    for (let event = 0; event < 2; event++) {
      latest++;
      frames.request(carry, { isFirst: true });
    }
    assert.equal(callbacks.length, 1);
    callbacks.pop()();
  }
  assert.deepEqual(painted, [2, 4, 6]);
});

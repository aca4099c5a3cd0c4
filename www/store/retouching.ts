// A small change to a large Kilani board is worked out from its scene, on the page's own thread.

import type { Edit, Edited, Scene } from "../engine/bindings";
import { isShort, utf8 } from "../engine/calls";
import { after, type Context } from "./jobs";
import { overwriteBetween } from "./splices";
import type { State, Studied } from "./state";

/** Long enough for a frame to begin. Unlike a wait for that frame, it also ends in a hidden tab. */
const FRAME_MILLIS = 20;

/** A scene that an edit of this text may be worked out from. */
export function sceneToEdit({ studies: { kilani } }: State, text: string): Scene | undefined {
  return kilani?.study.isRetouchable && kilani.source.text === text ? kilani.scene : undefined;
}

/** Gives nothing if the change is not a small one. On the largest boards it takes a few frames, so its sketch goes first. */
export function editedInScene(scene: Scene, text: string, edits: readonly Edit[], { clock, signal }: Context<never>) {
  const turn = isShort(text) ? undefined : clock.sleep(FRAME_MILLIS, signal);
  return after(turn, (): Edited | undefined => scene.edit([...edits]));
}

/** Gives nothing unless the text differs from the earlier one by a small change. */
export function studiedAtOnce(earlier: Studied | undefined, text: string): Omit<Studied, "source"> | undefined {
  const change = earlier?.study.isRetouchable && overwriteBetween(earlier.source.text, text);
  const found = change && earlier.scene.retouched(change.start, utf8(change.text));
  return found ? { study: { ...earlier.study, ...found.findings }, scene: found.scene } : undefined;
}

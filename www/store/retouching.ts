// A small change to a large Kilani board is worked out from its scene, on the page's own thread.

import type { Scene } from "../engine/bindings";
import { utf8 } from "../engine/calls";
import { overwriteBetween } from "./splices";
import type { State, Studied } from "./state";

/** A scene that an edit of this text may be worked out from. */
export function sceneToEdit({ studies: { kilani } }: State, text: string): Scene | undefined {
  return kilani?.study.isRetouchable && kilani.source.text === text ? kilani.scene : undefined;
}

/** Gives nothing unless the text differs from the earlier one by a small change. */
export function studiedAtOnce(earlier: Studied | undefined, text: string): Omit<Studied, "source"> | undefined {
  const change = earlier?.study.isRetouchable && overwriteBetween(earlier.source.text, text);
  const found = change && earlier.scene.retouched(change.start, utf8(change.text));
  return found ? { study: { ...earlier.study, ...found.findings }, scene: found.scene } : undefined;
}

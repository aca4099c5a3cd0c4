// A small change to a large Kilani board is worked out from its scene, at once. Each function gives nothing if it cannot be.

import type { Edit, Edited } from "../engine/bindings";
import { utf8 } from "../engine/calls";
import { overwriteBetween } from "./splices";
import type { Studied } from "./state";

export function editedAtOnce(studied: Studied | undefined, text: string, edits: readonly Edit[]): Edited | undefined {
  return studied?.study.isRetouchable && studied.source.text === text ? studied.scene.edit([...edits]) : undefined;
}

export function studiedAtOnce(earlier: Studied | undefined, text: string): Omit<Studied, "source"> | undefined {
  const change = earlier?.study.isRetouchable && overwriteBetween(earlier.source.text, text);
  const found = change && earlier.scene.retouched(change.start, utf8(change.text));
  return found ? { study: { ...earlier.study, ...found.findings }, scene: found.scene } : undefined;
}

// Questions that components put to the scene on show. They can be slow, so each is put again only when its inputs change.

import { computed } from "@preact/signals";
import { solvedOnShow } from "../document/selectors";
import type { Scene } from "../engine/bindings";
import { perPage, steady, usePage } from "../ui/page";
import { cursorOf } from "./cursor";
import { activePlayer } from "./options";
import { storyOf, trackOf } from "./time";

export const sceneSignals = perPage(({ store, state, select }) => {
  const scene = select((state) => solvedOnShow(state)?.scene);
  /** Gives nothing if no board is on show. */
  const askScene = <T>(question: (scene: Scene) => T): T | undefined => {
    const present = scene.value;
    return present && store.guarded(() => question(present));
  };

  const player = select(activePlayer);
  const cellInFocus = steady(() => {
    const { isDragging, hovered, selected } = cursorOf(state.value);
    return isDragging ? undefined : (hovered ?? selected);
  });
  /** All that can be said about the cell in focus. */
  const probe = computed(() => {
    const cell = cellInFocus.value;
    return cell && askScene((scene) => scene.probe(cell, player.value));
  });
  const track = steady(() => askScene(() => trackOf(state.value)));
  const story = steady(() => askScene(() => storyOf(state.value)) ?? []);
  return { askScene, probe, track, story };
});

export const useScene = () => sceneSignals(usePage());

// How the components reach the store. Signals only carry its state to them, and change nothing themselves.

import { computed, type ReadonlySignal, signal, useComputed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Scene } from "../engine/bindings";
import { activePlayer, kilaniSummary, studyOnShow } from "../store/selectors";
import type { Send, State } from "../store/state";
import type { Store } from "../store/store";
import { isByCell, isSearching, momentAt, queueLayoutOf } from "../store/timeline";
import { isAlike } from "../store/update";
import { frameQueue } from "./frames";
import { watchMedia } from "./media";

/** Like `computed`, but a record with the same values as the last is no change. */
export function steady<Value extends object | undefined>(compute: () => Value): ReadonlySignal<Value> {
  let last: Value | undefined;
  return computed(() => {
    const next = compute();
    last = last && isAlike(last, next) ? last : next;
    return last;
  });
}

export function createPage(store: Store, media = watchMedia(store.state().embedding !== null)) {
  const state = signal(store.state());
  const frames = frameQueue();
  const carry = () => {
    state.value = store.state();
  };
  let isStreaming = false;
  store.subscribe((next) => {
    // A new study has freed the scene of the last, so it can never wait.
    if (!isStreaming || next.studies !== state.peek().studies) return carry();
    // Before the painting, which would otherwise show the state of the frame before.
    frames.request(carry, { isFirst: true });
  });
  /** For events that may come several to a frame, as a moving mouse's do. The components hear of them once, in it. */
  const stream: Send = (event, ...details) => {
    isStreaming = true;
    try {
      store.send(event, ...details);
    } finally {
      isStreaming = false;
    }
  };
  const select = <T>(selector: (state: State) => T): ReadonlySignal<T> => computed(() => selector(state.value));

  const scene = select((state) => studyOnShow(state)?.scene);
  /** Asks the board on show, if there is one. */
  const askScene = <T>(question: (scene: Scene) => T): T | undefined => {
    const present = scene.value;
    return present && store.guarded(() => question(present));
  };

  // Questions to the scene can be slow, so each is put again only when its own inputs change.
  const kilani = select(kilaniSummary);
  const player = select(activePlayer);
  const time = select(({ view }) => view.kilani.time);
  const stride = select(({ view }) => view.kilani.stride);
  const moment = computed(() => (kilani.value && askScene((scene) => momentAt(scene, time.value))) ?? 0);
  const now = computed(() => kilani.value && askScene((scene) => scene.moment(moment.value, stride.value)));
  const visits = select((state) => (isByCell(state) ? state.view.kilani.visits : undefined));
  const room = select((state) => (isSearching(state) ? queueLayoutOf(state).columns * queueLayoutOf(state).lines : 0));
  const search = computed(() =>
    room.value > 0
      ? askScene((scene) => scene.searchState(moment.value, stride.value, visits.value, room.value))
      : undefined,
  );
  const counts = computed(() => (search.value ?? now.value)?.counts);
  const probed = steady(() => {
    const { isDragging, hovered, selected } = state.value.passing;
    return isDragging ? undefined : (hovered ?? selected);
  });
  const probe = computed(() => {
    const cell = probed.value;
    return cell && askScene((scene) => scene.probe(cell, player.value));
  });

  const carried: ReadonlySignal<State> = state;
  return {
    store,
    send: store.send,
    stream,
    frames,
    state: carried,
    select,
    askScene,
    moment,
    now,
    search,
    counts,
    probe,
    media,
  };
}

export type Page = ReturnType<typeof createPage>;

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a component was rendered outside the page");
  return page;
}

/** A part of the state. The component is rendered again only when that part changes. `selector` must not use props. */
export function useSelect<T>(selector: (state: State) => T): T {
  const { state } = usePage();
  return useComputed(() => selector(state.value)).value;
}

/** Like `useSelect`, for a record or a list that `selector` makes anew each time. */
export function useSteady<T extends object | undefined>(selector: (state: State) => T): T {
  const { state } = usePage();
  return useMemo(() => steady(() => selector(state.value)), [state]).value;
}

// How the components reach the store. Signals only carry its state to them, and change nothing themselves.

import { computed, type ReadonlySignal, signal, useComputed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { wasmObjectsOf } from "../store/solver";
import { isAlike, type Send, type State, slot } from "../store/state";
import type { Store } from "../store/store";
import { frameQueue } from "./frames";
import type { Media } from "./media";

/** Like `computed`, but a record with the same values as the last is no change. */
export function steady<Value extends object | undefined>(compute: () => Value): ReadonlySignal<Value> {
  let last: Value | undefined;
  return computed(() => {
    const next = compute();
    last = last && isAlike(last, next) ? last : next;
    return last;
  });
}

/** Nobody can read a figure that changes more often. */
const TRAILING_MILLIS = 80;

/** Follows `source` a little later, so that the next frame does not wait. A new `subject` brings it at once. */
export function trailing<T>(source: ReadonlySignal<T>, subject: ReadonlySignal<unknown>): ReadonlySignal<T> {
  const present = computed(() => ({ value: source.value, subject: subject.value }));
  const shown = signal(present.peek());
  let isDue = false;
  const catchUp = () => {
    isDue = false;
    shown.value = present.peek();
  };
  present.subscribe(() => {
    if (!isDue) setTimeout(catchUp, TRAILING_MILLIS);
    isDue = true;
  });
  return computed(() => (shown.value.subject === subject.value ? shown : present).value.value);
}

export function createPage(store: Store, media: Media) {
  const state = signal(store.state());
  const frames = frameQueue();
  const carry = () => {
    state.value = store.state();
  };
  let isStreaming = false;
  store.subscribe((next) => {
    // The components must never be left with a wasm object that has been freed.
    if (!isStreaming || !isAlike(wasmObjectsOf(next), wasmObjectsOf(state.peek()))) return carry();
    // Before the painting, which would otherwise show the state of the frame before.
    frames.request(carry, { isFirst: true });
  });
  /** For actions that may come several to a frame, as a moving mouse's do. The components are updated once a frame. */
  const stream: Send = (action, ...details) => {
    isStreaming = true;
    try {
      store.send(action, ...details);
    } finally {
      isStreaming = false;
    }
  };
  const select = <T>(selector: (state: State) => T): ReadonlySignal<T> => computed(() => selector(state.value));
  return { store, send: store.send, stream, frames, state: state as ReadonlySignal<State>, select, media };
}

export type Page = ReturnType<typeof createPage>;

export const PageContext = createContext<Page | undefined>(undefined);

/** Features add what listens to the browser's tab. Each is called once, as the page opens. */
export const [startUpsOf, addStartUps] = slot<(page: Page) => void>();

/** For signals that several components share: `create` is called once for each page. */
export function perPage<T>(create: (page: Page) => T): (page: Page) => T {
  const made = new WeakMap<Page, T>();
  return (page) => {
    const value = made.get(page) ?? create(page);
    made.set(page, value);
    return value;
  };
}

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

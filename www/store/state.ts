// All that the page knows is one immutable state. It is made of fields, each declared by the code that owns it.

export type State = Readonly<Record<symbol, unknown>>;

/** Something that happened, as the change that it makes. */
export type Action<Details extends unknown[] = []> = (state: State, ...details: Details) => State;
export type Send = <Details extends unknown[]>(action: Action<Details>, ...details: Details) => void;

/** What a part of the page adds to the first state, such as its jobs, its reactions and its panels. */
export type Feature = readonly Action[];

/** Declares a part of the state. Gives its selector, and an action that changes some of its values. */
export function field<Value extends object>(initial: Value): [(state: State) => Value, Action<[Partial<Value>]>] {
  const key = Symbol();
  const get = (state: State) => (state[key] ?? initial) as Value;
  const set = (state: State, change: Partial<Value>) => {
    const value = merged(get(state), change);
    return value === get(state) ? state : { ...state, [key]: value };
  };
  return [get, set];
}

/** Like `field`, for a value that is replaced whole. */
export function variable<Value>(initial: Value): [(state: State) => Value, Action<[Value]>] {
  const [get, set] = field({ value: initial });
  return [(state) => get(state).value, (state, value) => set(state, { value })];
}

/** Declares a list that features add to. It is how code uses a feature without importing it. */
export function slot<Item>(): [(state: State) => readonly Item[], (...items: Item[]) => Action] {
  const [get, set] = variable<readonly Item[]>([]);
  return [
    get,
    (...items) =>
      (state) =>
        set(state, [...get(state), ...items]),
  ];
}

/** Follows every action, and is given the state from before that action too. */
export type Reaction = (state: State, before: State) => State;

/** They run in the order in which they were added. */
export const [reactionsOf, addReactions] = slot<Reaction>();

/** Ends some state whenever what it refers to changes, so that no action has to remember to. */
export function expiry(subjectOf: (state: State) => object | undefined, end: Action): Reaction {
  return (state, before) => (isAlike(subjectOf(before), subjectOf(state)) ? state : end(state));
}

/** Gives the same record back if the change makes no difference. */
export function merged<Value extends object>(record: Value, change: Partial<Value>): Value {
  const keys = Object.keys(change) as (keyof Value)[];
  return keys.every((key) => record[key] === change[key]) ? record : { ...record, ...change };
}

/** Whether two records hold the very same values. */
export function isAlike(one: object | undefined, other: object | undefined): boolean {
  if (!one || !other) return one === other;
  const isSame = (key: string) => one[key as keyof object] === other[key as keyof object];
  return one === other || (Object.keys(one).every(isSame) && Object.keys(other).every(isSame));
}

// Work that is done at most once in each animation frame.

/** A task that another asks for is done in the same frame, unless it has had its turn. */
export function frameQueue() {
  let due = new Set<() => void>();
  let isAwaited = false;
  function runAll(): void {
    const done = new Set<() => void>();
    const next = () => [...due].find((task) => !done.has(task));
    try {
      for (let task = next(); task; task = next()) {
        due.delete(task);
        done.add(task);
        task();
      }
    } finally {
      isAwaited = due.size > 0;
      if (isAwaited) requestAnimationFrame(runAll);
    }
  }
  return {
    request(task: () => void, { isFirst = false } = {}): void {
      due = isFirst ? new Set([task, ...due]) : due.add(task);
      if (!isAwaited) requestAnimationFrame(runAll);
      isAwaited = true;
    },
    cancel: (task: () => void) => void due.delete(task),
  };
}

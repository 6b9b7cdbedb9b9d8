/** Calls the listener after each change, until the function that it returns is called. */
export type Watch = (listener: () => void) => () => void;

export interface Watchers {
  watch: Watch;
  notify(): void;
}

export function makeWatchers(): Watchers {
  const listeners = new Set<() => void>();
  return {
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify() {
      for (const listener of listeners) listener();
    },
  };
}

import { useEffect, useState } from 'preact/hooks';

/** State that outlives the page that shows it. */
export interface SharedValue<T> {
  get(): T;
  set(value: T): void;
  /** A hook: the value, and a new render whenever it is set. */
  use(): T;
}

export function sharedValue<T>(initial: T): SharedValue<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use() {
      const [, show] = useState(current);
      useEffect(() => {
        const listener = (): void => show(() => current);
        listeners.add(listener);
        listener();
        return () => void listeners.delete(listener);
      }, []);
      return current;
    },
  };
}

/** A value for each name, such as a draft for each dataset. */
export function sharedValues<T>(initial: (name: string) => T): (name: string) => SharedValue<T> {
  const values = new Map<string, SharedValue<T>>();
  return (name) => values.get(name) ?? (values.set(name, sharedValue(initial(name))).get(name) as SharedValue<T>);
}

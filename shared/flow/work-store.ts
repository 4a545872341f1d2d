/** What the steps of a run or a batch hand to one another. It lies in the bucket, since a state holds only 256 KiB. */
import type { ObjectStore } from '../storage/object-store.ts';
import { getValue, putValue } from '../storage/values.ts';

/** `Work` gives the type of the value under each name. */
export interface WorkStore<Work> {
  get<Name extends keyof Work & string>(name: Name): Promise<Work[Name]>;
  put<Name extends keyof Work & string>(name: Name, value: Work[Name]): Promise<void>;
}

export function workStore<Work>(store: ObjectStore, folder: string): WorkStore<Work> {
  return { get: (name) => getValue(store, folder + name), put: (name, value) => putValue(store, folder + name, value) };
}

/** How many objects a step reads or writes at once. */
export const TRANSFERS = { concurrency: 8 };

/** The tasks of a Map. */
export const indices = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

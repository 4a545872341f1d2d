import { tooManyColumns } from './grid.ts';
import { type Cell, MAX_COLUMNS, type Row } from './row.ts';

export const MAX_DEPTH = 32;

/** The keys seen so far at one place in the records. */
interface Branch {
  path: string;
  column?: number;
  keys: Map<string, Branch>;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The keys of `{"name": "Rooms", "value": 4}`, which is how some exports list their ratings. */
export const NAME_KEYS = ['name', 'facet', 'aspect', 'category', 'label'];
export const VALUE_KEYS = ['value', 'rating', 'score', 'stars'];

function namedValue(entry: unknown): [string, unknown] | undefined {
  if (!isRecord(entry)) return undefined;
  const [name, value] = [NAME_KEYS, VALUE_KEYS].map((keys) =>
    keys.map((key) => entry[key]).find((one) => one !== undefined && one !== null),
  );
  return typeof name === 'string' && value !== undefined ? [name, value] : undefined;
}

/** Parquet has values that JSON lacks. */
function plainValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Date) return value.toJSON();
  return Number.isNaN(value) || ArrayBuffer.isView(value) ? null : value;
}

/** Returns a function that lays a JSON value out as a row, adding each new key to `headers` as `outer/inner`. */
export function recordReader(headers: string[]): (record: unknown, number: number) => Row {
  const root: Branch = { path: '', keys: new Map() };
  let branches = 0;
  let row: Row;

  function branchAt(parent: Branch, key: string): Branch {
    let branch = parent.keys.get(key);
    if (!branch) {
      if (++branches > MAX_COLUMNS) throw tooManyColumns();
      branch = { path: parent === root ? key : `${parent.path}/${key}`, keys: new Map() };
      parent.keys.set(key, branch);
    }
    return branch;
  }

  function place(held: unknown, branch: Branch, depth: number): void {
    const value = typeof held === 'string' ? held : plainValue(held);
    if (typeof value !== 'object' || value === null) {
      branch.column ??= headers.push(branch.path) - 1;
      row.cells[branch.column] = value as Cell;
    } else if (depth === MAX_DEPTH) row.fault = `is nested more than ${MAX_DEPTH} deep`;
    else if (Array.isArray(value)) placeList(value, branch, depth + 1);
    else for (const key in value) place(value[key as keyof object], branchAt(branch, key), depth + 1);
  }

  /** A list of plain values is one cell, a line for each. Of a list of objects, only named values are read. */
  function placeList(list: unknown[], branch: Branch, depth: number): void {
    if (list.every((entry) => typeof entry !== 'object')) place(list.join('\n'), branch, depth);
    for (const named of list.map(namedValue)) if (named) place(named[1], branchAt(branch, named[0]), depth);
  }

  return (record, number) => {
    row = { number, cells: [], fault: undefined };
    if (isRecord(record)) place(record, root, 0);
    else row.fault = 'is not a JSON object';
    return row;
  };
}

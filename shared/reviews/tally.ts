/** How often each number or word stands in a column. */
export type Tally = Map<number | string, number>;
/** The numbers of a tally, ascending. */
export type Numbers = { value: number; count: number }[];

/** The share of a column's cells that may be strays without changing how it is read. */
export const STRAY_SHARE = 0.05;
/** With this many ratings, a value that never occurs is taken to be off the scale. */
export const TELLING_RATINGS = 50;

export function addTo<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export const numbersOf = (tally: Tally): Numbers =>
  [...tally]
    .flatMap(([value, count]) => (typeof value === 'number' ? [{ value, count }] : []))
    .sort((a, b) => a.value - b.value);

export const countWhere = (numbers: Numbers, test: (value: number) => boolean = () => true): number =>
  numbers.reduce((sum, { value, count }) => sum + (test(value) ? count : 0), 0);

export const totalOf = (counts: Iterable<number>): number => [...counts].reduce((sum, count) => sum + count, 0);

/**
 * Whether so many reviews that repeat their item's value, where none differs, show the value to be the item's own.
 * A few are enough if it is such as 4.3, which looks like an average.
 */
export const tellsOfItems = (repeats: number, values: Iterable<number | string>): boolean =>
  repeats >= ([...values].some((value) => typeof value === 'number' && value % 0.5 !== 0) ? 3 : 30);

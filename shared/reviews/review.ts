/**
 * The one record of a review. `table.ts` reads a file of any format as rows of cells, `columns.ts` says which column
 * holds what, `row-fields.ts` reads a row's fields, and `row-reader.ts` makes the record. Training reads the same
 * fields, and keeps them by column, since a facet's scale is not known until every file has been seen.
 */
import { keyOf, textKeyOf } from './text-key.ts';

/** Plain data, so that it can be sent to a worker or stored between steps. */
export interface ReviewRecord {
  /** As it was sent, which is what the offsets of evidence index. */
  text: string;
  /** The review's own id in its source. */
  id?: string | number;
  /** What was reviewed. */
  item?: string;
  /** The day on which it was written, as YYYY-MM-DD. */
  date?: string;
  /** Such as `['cabin', 'Economy']`. Pairs, since a column may be named "constructor". */
  segments?: [name: string, value: string][];
  /**
   * The reviewer's own rating of each facet that was asked for, in the units of its scale. It may lie between two
   * points. A prediction that a file holds is never among them.
   */
  given: (number | undefined)[];
}

export interface Rating {
  value: number;
  source: 'given' | 'predicted';
}

/** The rating that counts for a facet, and where it came from: the reviewer's own, or else the model's. */
export function ratingOf({ given }: ReviewRecord, facet: number, predicted: number | undefined): Rating | undefined {
  const value = given[facet];
  if (value !== undefined) return { value, source: 'given' };
  return predicted === undefined ? undefined : { value: predicted, source: 'predicted' };
}

/** Names that differ only in case or spacing are one item. */
export const itemKeyOf = (item: string): string => item.normalize('NFKC').toLowerCase().replace(/\s+/g, '');

/** An id such as 17 may be no more than the place of the row in one export. */
const ROW_NUMBER = /^\d{1,6}$/;
/** Up to this many bytes of UTF-8, as in "Great place to stay!", two people may well write the same. */
const COMMON_TEXT_BYTES = 30;

/**
 * Returns the function that gives each review of one file its identity, a 53-bit hash. Call it on the file's reviews
 * in order. Reviews with one identity are one review, in any files.
 *
 * A repeat has the same text, item, date and id, of those that it has; an id that could be a row number is left out.
 * A short text with no id is a new review each time, so the second "Great" of a file repeats only the second "Great"
 * of another. The exception is where it follows the same review as before, as when one export is pasted under another.
 */
export function reviewIdentifier(): (review: Omit<ReviewRecord, 'given'>) => number {
  const counts = new Map<number, number>();
  const successors = new Map<number, { key: number; identity: number }>();
  let previous = 0;

  function occurrenceOf(key: number): number {
    const known = successors.get(previous);
    if (known?.key === key) return known.identity;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    const identity = count === 0 ? key : keyOf(`${key} ${count}`);
    successors.set(previous, { key, identity });
    return identity;
  }

  return ({ text, id = '', item = '', date = '' }) => {
    const ownId = ROW_NUMBER.test(String(id)) ? '' : String(id);
    const key = keyOf(JSON.stringify([textKeyOf(text), itemKeyOf(item), date, ownId]));
    const isCommon = ownId === '' && Buffer.byteLength(text.normalize().trim()) <= COMMON_TEXT_BYTES;
    previous = isCommon ? occurrenceOf(key) : key;
    return previous;
  };
}

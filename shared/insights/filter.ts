/** From what a user asked for to conditions on `reviews`. A name that nothing has is an error, not an empty answer. */
import { FacetrateError } from '../errors.ts';
import { squash } from '../reviews/headers.ts';
import { itemKeyOf } from '../reviews/review.ts';
import { isOverall } from '../text/facet-names.ts';
import { quoteAll } from '../wording.ts';
import type { Filter } from './schemas/questions.ts';
import type { ReviewStore } from './store/review-store.ts';
import { allOf, type Sql, sql } from './store/sql.ts';

export const listOf = (values: string | string[] = []): string[] => [values].flat();

/** The place of the facet that was named, or else of the overall one, or of the first. */
export function facetIndex(facets: { name: string }[], wanted?: string): number {
  const names = facets.map(({ name }) => name);
  if (wanted === undefined) return Math.max(0, names.findIndex(isOverall));
  if (names.includes(wanted)) return names.indexOf(wanted);
  throw new FacetrateError('unknown-facet', `There is no facet "${wanted}". The facets are: ${quoteAll(names)}.`);
}

/** Enough of an expression's values for a message. */
async function someValues(store: ReviewStore, of: Sql): Promise<string[]> {
  const rows = await store.all<{ value: string }>(
    sql`SELECT DISTINCT value FROM (SELECT ${of} AS value FROM reviews) WHERE value IS NOT NULL ORDER BY value LIMIT 100`,
  );
  return rows.map(({ value }) => value);
}

const exists = async (store: ReviewStore, condition: Sql): Promise<boolean> =>
  (await store.all(sql`SELECT 1 FROM reviews WHERE ${condition} LIMIT 1`)).length > 0;

async function isOfItems(store: ReviewStore, items: string[]): Promise<Sql> {
  const condition = sql`item_key IN (SELECT unnest(${items.map(itemKeyOf)}))`;
  const found = await store.all<{ key: string }>(sql`SELECT DISTINCT item_key AS key FROM reviews WHERE ${condition}`);
  const unknown = items.find((item) => !found.some(({ key }) => key === itemKeyOf(item)));
  if (unknown === undefined) return condition;
  const known = quoteAll(await someValues(store, sql`item`));
  throw new FacetrateError('unknown-item', `There is no item "${unknown}". The items are ${known}.`);
}

/** A segment's name as the reviews have it. Case, spacing and signs do not matter. */
export async function findSegment(store: ReviewStore, asked: string): Promise<string> {
  const names = await someValues(store, sql`unnest(map_keys(segments))`);
  const name = names.find((other) => other === asked) ?? names.find((other) => squash(other) === squash(asked));
  if (name !== undefined) return name;
  const known = names.length > 0 ? `The segments are ${quoteAll(names)}.` : 'The reviews have none.';
  throw new FacetrateError('unknown-segment', `There is no segment "${asked}". ${known}`);
}

async function isInSegments(store: ReviewStore, pairs: string[]): Promise<Sql> {
  const wanted = new Map<string, string[]>();
  for (const pair of pairs) {
    if (!pair.includes('=')) throw new FacetrateError('bad-request', `Write the segment "${pair}" as NAME=VALUE.`);
    const [name, value] = [await findSegment(store, pair.split('=')[0]), pair.slice(pair.indexOf('=') + 1)];
    if (!(await exists(store, sql`lower(segments[${name}]) = lower(${value})`))) {
      const known = quoteAll(await someValues(store, sql`segments[${name}]`));
      throw new FacetrateError('unknown-segment', `No review's "${name}" is "${value}". Its values are ${known}.`);
    }
    wanted.set(name, [...(wanted.get(name) ?? []), value]);
  }
  return allOf(
    ...[...wanted].map(([name, values]) => sql`lower(segments[${name}]) IN (SELECT lower(unnest(${values})))`),
  );
}

export async function conditionOf(store: ReviewStore, { item, from, to, segment }: Filter): Promise<Sql> {
  if (from && to && from > to)
    throw new FacetrateError('bad-request', `The dates run backwards, from ${from} to ${to}.`);
  if (from || to) await checkDated(store);
  return allOf(
    listOf(item).length > 0 && (await isOfItems(store, listOf(item))),
    from !== undefined && sql`date >= ${from}::DATE`,
    to !== undefined && sql`date <= ${to}::DATE`,
    await isInSegments(store, listOf(segment)),
  );
}

export async function checkDated(store: ReviewStore): Promise<void> {
  if (await exists(store, sql`date IS NOT NULL`)) return;
  throw new FacetrateError('no-dates', 'No review has a date. "facetrate inspect" shows how the columns were read.');
}

/**
 * Corrections in `reviews`. The store's files never change: a corrected review's row is made again from its row in
 * `loaded`. A corrected rating counts as a given one. A passage that is not about a facet is no longer evidence for it,
 * and the facet's sentiment becomes the mean of the passages that are left. With none left, it is not mentioned.
 */
import { mean } from '../../learn/metrics.ts';
import type { Evidence } from '../../model/result.ts';
import { type Correction, correctedRating } from '../../reviews/correction.ts';
import type { FacetProfile } from './profile.ts';
import { isAmong, joined, type Sql, sql } from './sql.ts';
import { isGiven, scoreOf, sentimentOf } from './tables.ts';

export type Span = Omit<Evidence, 'text'>;

/** By the review's key. */
export type Corrections = Map<number, Correction[]>;

export interface Rated {
  score?: number;
  given?: boolean;
  sentiment?: number;
}

export const selectRated = (facets: FacetProfile[]): Sql =>
  sql`[${joined(facets.map((_, at) => sql`{score: ${scoreOf(at)}, given: ${isGiven(at)}, sentiment: ${sentimentOf(at)}}`))}]`;

/** Another version may cut the text elsewhere, so any overlap counts. */
export const standingPassages = (spans: Span[], facet: string, corrections: Correction[] = []): Span[] =>
  spans.filter(
    ({ start, end }) =>
      !corrections.some(
        ({ facet: other, passage }) => other === facet && passage && passage.start < end && start < passage.end,
      ),
  );

export function correctedRated(
  stored: Rated,
  spans: Span[],
  { name, scale }: FacetProfile,
  corrections: Correction[] = [],
): Rated {
  const rating = correctedRating(corrections, name, scale);
  const rated = rating === undefined ? stored : { ...stored, score: rating, given: true };
  const standing = standingPassages(spans, name, corrections);
  if (standing.length === spans.length) return rated;
  return { ...rated, sentiment: standing.length > 0 ? mean(standing.map(({ sentiment }) => sentiment)) : undefined };
}

/** The reviews whose corrections differ. */
export const changedKeys = (before: Corrections, after: Corrections): number[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)),
  );

export const selectStored = (keys: number[], facets: FacetProfile[]): Sql => sql`
  SELECT place, review_key AS key, ${selectRated(facets)} AS ratings FROM loaded
  WHERE place IN (SELECT place FROM reviews WHERE ${isAmong(sql`review_key`, keys)})`;

export function updateReviews(rows: { place: number; ratings: Rated[] }[], facets: FacetProfile[]): Sql {
  const shape = '[{"place": "BIGINT", "ratings": [{"score": "DOUBLE", "given": "BOOLEAN", "sentiment": "DOUBLE"}]}]';
  const columns = facets.map(
    (_, at) =>
      sql`${scoreOf(at)} = ratings[${at + 1}].score, ${isGiven(at)} = ratings[${at + 1}].given, ${sentimentOf(at)} = ratings[${at + 1}].sentiment`,
  );
  return sql`
    UPDATE reviews SET ${joined(columns)}
    FROM (SELECT unnest(from_json(${JSON.stringify(rows)}::VARCHAR, ${shape}), max_depth := 2)) AS changed
    WHERE reviews.place = changed.place`;
}

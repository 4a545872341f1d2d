/** The reviews that phrases and snippets are drawn from, cut down to their passages. */
import type { Evidence, ReviewId } from '../../model/result.ts';
import { isOverall } from '../../text/facet-names.ts';
import { endsOf, isComplaint, isPraise } from '../figures.ts';
import { standingPassages } from '../store/overrides.ts';
import type { FacetProfile } from '../store/profile.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { isAmong, joined, type Sql, sql } from '../store/sql.ts';
import { scoreOf } from '../store/tables.ts';

/** Text without full stops makes passages of any length. Such a one is no snippet, and would be slow to tag. */
export const LONGEST_PASSAGE = 600;
const LONGEST_ID = 200;

export interface ReviewText {
  key: number;
  batch: string;
  row: number;
  id?: ReviewId;
  text: string;
  /** For each facet. */
  passages: Omit<Evidence, 'text'>[][];
}

/** The text of the reviews at these places, by place. */
export async function readTexts(
  store: ReviewStore,
  reviews: { place: number; key: number }[],
): Promise<Map<number, ReviewText>> {
  if (reviews.length === 0) return new Map();
  const keys = new Map(reviews.map(({ place, key }) => [place, key]));
  await store.loadTexts([...keys.keys()]);
  const rows = await store.all<Omit<ReviewText, 'key'> & { place: number; isNumber: boolean }>(sql`
    SELECT place, batch, file_row AS row, id, id_is_number AS isNumber, text, passages
    FROM texts WHERE ${isAmong(sql`place`, [...keys.keys()])}`);
  return new Map(
    rows.map(({ place, isNumber, ...review }) => {
      const key = keys.get(place) as number;
      const corrections = store.corrections.get(key);
      const passages = corrections
        ? review.passages.map((spans, at) => standingPassages(spans, store.facets[at].name, corrections))
        : review.passages;
      return [place, { ...review, key, passages, id: isNumber ? Number(review.id) : review.id }];
    }),
  );
}

export interface SampledPassage {
  text: string;
  /** The indices of the facets that it is evidence for, and its sentiment towards each. */
  facets: number[];
  sentiments: number[];
}

export interface SampledReview extends Pick<ReviewText, 'key' | 'row' | 'id'> {
  passages: SampledPassage[];
  /** For each facet, 1 if the review as a whole clearly praises it, -1 if it clearly complains, and else 0. */
  sides?: number[];
}

type SampledText = ReviewText & Pick<SampledReview, 'sides'>;

/** A review's score on the scale from -1 to 1. */
function selectLeaning({ scale }: FacetProfile, facet: number): Sql {
  const [worst, best] = endsOf(scale);
  return sql`((2 * ${scoreOf(facet)} - ${worst + best}) / ${best - worst})`;
}

/**
 * What reads as a complaint in a glowing review is often none: "do not miss the dirty monkey cocktail". So the scores
 * must bear it out: the facet's is under 3.5 stars of five, or both it and the overall one are under 4.5. Praise likewise.
 */
function selectSides(facets: FacetProfile[]): Sql {
  const overall = facets.findIndex(({ name }) => isOverall(name));
  const sides = facets.map((facet, at) => {
    const [own, tone] = [selectLeaning(facet, at), overall < 0 ? sql`0` : selectLeaning(facets[overall], overall)];
    return sql`CASE
      WHEN ${isComplaint(at)} AND (${own} < 0.25 OR greatest(${own}, ${tone}) < 0.75) THEN -1
      WHEN ${isPraise(at)} AND (${own} > -0.25 OR least(${own}, ${tone}) > -0.75) THEN 1 ELSE 0 END`;
  });
  return sql`[${joined(sides)}]`;
}

/** A review with its passages on every facet, or on one. */
export function passagesOf({ key, row, id, text, passages, sides }: SampledText, only?: number): SampledReview {
  const found = new Map<string, SampledPassage>();
  for (const [facet, spans] of passages.entries()) {
    if (only !== undefined && facet !== only) continue;
    for (const { start, end, sentiment } of spans) {
      if (end - start > LONGEST_PASSAGE) continue;
      const passage = found.get(text.slice(start, end)) ?? { text: text.slice(start, end), facets: [], sentiments: [] };
      if (passage.facets.includes(facet)) continue;
      passage.facets.push(facet);
      passage.sentiments.push(sentiment);
      found.set(passage.text, passage);
    }
  }
  return { key, row, id: String(id).length > LONGEST_ID ? undefined : id, passages: [...found.values()], sides };
}

/**
 * Up to `size` reviews of each group, from those that meet a condition and that the model could read. A review's
 * sample priority is its key, which is a hash, so a sample is random and the same however the reviews arrived.
 */
export async function sampleReviews(
  store: ReviewStore,
  where: Sql,
  size: number,
  group = sql`''`,
): Promise<Map<string, SampledText[]>> {
  const chosen = await store.all<{ name: string; place: number; key: number; sides: number[] }>(sql`
    WITH sample AS (
      SELECT (${group})::VARCHAR AS name, unnest(arg_min(place, review_key, ${size})) AS place
      FROM reviews WHERE is_read AND ${where} GROUP BY 1
    )
    SELECT name, place, review_key AS key, ${selectSides(store.facets)} AS sides
    FROM sample JOIN reviews USING (place) ORDER BY review_key`);
  const texts = await readTexts(store, chosen);
  const groups = new Map(chosen.map(({ name }): [string, SampledText[]] => [name, []]));
  for (const { name, place, sides } of chosen) groups.get(name)?.push({ ...(texts.get(place) as ReviewText), sides });
  return groups;
}

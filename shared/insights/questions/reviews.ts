import { FacetrateError } from '../../errors.ts';
import { correctedRating } from '../../reviews/correction.ts';
import type { Facet } from '../../reviews/facet.ts';
import { isComplaint, isPraise } from '../figures.ts';
import { conditionOf, facetIndex, listOf } from '../filter.ts';
import { pageOf, startOf } from '../paging.ts';
import { type ReviewText, readTexts } from '../quotes/sample.ts';
import type { ParsedQuery } from '../schemas/questions.ts';
import type { ReviewPage, StoredReview } from '../schemas/reviews.ts';
import { type Rated, selectRated } from '../store/overrides.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { allOf, type Sql, sql } from '../store/sql.ts';
import { scoreOf, sentimentOf } from '../store/tables.ts';
import { holdsAny } from '../text-search.ts';

/** The most JSON in a page, which ends early rather than pass it, so that it fits a reply. */
const PAGE_BYTES = 2_000_000;

interface Found extends Pick<StoredReview, 'key' | 'item' | 'date' | 'segments'> {
  place: number;
  total: number;
  ratings: Rated[];
}

function isNearest({ name, scale: { points } }: Facet, facet: number, rating: number): Sql {
  const at = points.indexOf(rating);
  if (at < 0) throw new FacetrateError('bad-request', `The ratings of "${name}" are ${points.join(', ')}.`);
  return allOf(
    at > 0 && sql`${scoreOf(facet)} >= ${(points[at - 1] + rating) / 2}`,
    at < points.length - 1 && sql`${scoreOf(facet)} < ${(rating + points[at + 1]) / 2}`,
  );
}

function reviewOf(
  { item, date, segments, ratings }: Found,
  text: ReviewText,
  { facets, corrections }: ReviewStore,
): StoredReview {
  const rated = ratings.flatMap(({ score, given, sentiment }, at): StoredReview['facets'] => {
    if (score === undefined) return [];
    const { name, scale, caveat } = facets[at];
    const isCorrected = correctedRating(corrections.get(text.key) ?? [], name, scale) !== undefined;
    const source = given
      ? ({ source: isCorrected ? 'corrected' : 'given' } as const)
      : ({ source: 'predicted', caveat } as const);
    return [{ name, score, ...source, mentioned: sentiment !== undefined, sentiment, passages: text.passages[at] }];
  });
  const { key, id, batch, row } = text;
  return { key, id, batch, row, item, date, segments, text: text.text, facets: rated };
}

export async function reviews(store: ReviewStore, query: ParsedQuery<'reviews'>): Promise<ReviewPage> {
  const { says, rating, key, order, limit, cursor } = query;
  const facet = facetIndex(store.facets, query.facet);
  const [starts, words] = [listOf(query.search), listOf(query.word)];
  const isSearch = starts.length + words.length > 0;
  if (isSearch) await store.loadTexts();
  const sayings = {
    mention: sql`${sentimentOf(facet)} IS NOT NULL`,
    praise: isPraise(facet),
    complaint: isComplaint(facet),
  };
  const where = allOf(
    await conditionOf(store, query),
    says && sayings[says],
    rating !== undefined && isNearest(store.facets[facet], facet, rating),
    key !== undefined && sql`review_key = ${key}`,
    isSearch && holdsAny(starts, words),
  );
  const orders = {
    newest: sql`date DESC`,
    oldest: sql`date`,
    worst: scoreOf(facet),
    best: sql`${scoreOf(facet)} DESC`,
    // A key is a hash, so this order is random, and the same every time.
    random: sql`review_key`,
  };
  const found = await store.all<Found>(sql`
    WITH matching AS MATERIALIZED (SELECT place FROM reviews WHERE ${where})
    SELECT place, review_key AS key, item, date, segments, ${selectRated(store.facets)} AS ratings,
      (SELECT count(*) FROM matching) AS total
    FROM reviews JOIN matching USING (place)
    ORDER BY ${orders[order]} NULLS LAST, review_key LIMIT ${limit} OFFSET ${startOf(cursor)}`);

  const texts = await readTexts(store, found);
  const page: StoredReview[] = [];
  let bytes = 0;
  for (const row of found) {
    const review = reviewOf(row, texts.get(row.place) as ReviewText, store);
    bytes += Buffer.byteLength(JSON.stringify(review));
    if (bytes > PAGE_BYTES && page.length > 0) break;
    page.push(review);
  }
  return { reviews: page, ...pageOf(cursor, page.length, found[0]?.total ?? 0) };
}

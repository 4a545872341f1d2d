/** Corrections as users make, list and undo them. None starts a run. */
import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { FacetrateError } from '../errors.ts';
import { facetIndex } from '../insights/filter.ts';
import { pageOf, startOf } from '../insights/paging.ts';
import type { StoredReview } from '../insights/schemas/reviews.ts';
import type { Facet } from '../reviews/facet.ts';
import {
  type CorrectedReview,
  correctionsOf,
  passageSchema,
  type StoredCorrection,
  storedCorrectionSchema,
} from '../storage/correction-record.ts';
import { checkNotDeleting, getDatasetRecord } from '../storage/dataset-record.ts';
import { runsOf } from '../storage/run-record.ts';
import { formatCount } from '../wording.ts';
import type { Storage } from './services.ts';
import { type AskingContext, askStore } from './store/asking.ts';

/** The most corrected reviews in a dataset, since every question reads them all. A training file can hold more. */
const MOST_REVIEWS = 5000;
/** The most corrections of one review. With the longest text, they still fit one record. */
const MOST_A_REVIEW = 200;
const EXCERPT_CHARACTERS = 200;
const SAMPLE_REVIEWS = 30;

export const correctionRequestSchema = z
  .strictObject({
    review: z.int().describe("The review's `key`, as the `reviews` question gives it."),
    facet: z.string(),
    rating: z.number().optional().describe("A point of the facet's scale. It replaces an earlier correction's."),
    passage: passageSchema.optional().describe('In place of a rating: a part of the text that is not about the facet.'),
    sampled: z
      .boolean()
      .optional()
      .describe('Set it only for a review from the sample route. Its rating then measures too.'),
  })
  .refine(({ rating, passage }) => (rating === undefined) !== (passage === undefined), 'Give a rating or a passage');

export const correctionSchema = storedCorrectionSchema.extend({
  review: z.int(),
  excerpt: z.string().describe('The start of the passage, or of the review.'),
});

export const correctionPageSchema = z.object({
  total: z.int(),
  untrained: z.int().describe('How many of the ratings are newer than the latest version.'),
  corrections: z.array(correctionSchema),
  next: z.string().optional().describe('The cursor of the next page, if there is one.'),
});

export const sampleSchema = z.object({
  rated: z.int().describe("How many of the facet's sample have been rated."),
  reviews: z.array(
    z.object({
      key: z.int(),
      text: z.string(),
      passages: z.array(passageSchema).describe('Where it mentions the facet.'),
    }),
  ),
});

export type CorrectionRequest = z.infer<typeof correctionRequestSchema>;
export type Correction = z.infer<typeof correctionSchema>;
export type CorrectionPage = z.infer<typeof correctionPageSchema>;
export type Sample = z.infer<typeof sampleSchema>;

function correctionOf({ key, text }: CorrectedReview, stored: StoredCorrection): Correction {
  const { start = 0, end = text.length } = stored.passage ?? {};
  const excerpt = text.slice(start, Math.min(end, start + EXCERPT_CHARACTERS)).replace(/\p{Cs}/gu, '');
  return { ...stored, review: key, excerpt };
}

function checkRequest({ rating, passage }: CorrectionRequest, { name, scale }: Facet, { text }: StoredReview): void {
  if (rating !== undefined && !scale.points.includes(rating)) {
    throw new FacetrateError('bad-request', `The ratings of "${name}" are ${scale.points.join(', ')}.`);
  }
  if (passage && !(passage.start < passage.end && passage.end <= text.length)) {
    throw new FacetrateError('bad-request', `A passage starts before it ends, and this review ends at ${text.length}.`);
  }
}

const tooMany = (limit: string): FacetrateError =>
  new FacetrateError('too-many-corrections', `${limit}. Undo some, or upload the ratings as a training file.`);

/** A sample's rating outlasts a later correction, since only it can measure. */
const replaces = (later: StoredCorrection, earlier: StoredCorrection): boolean =>
  later.facet === earlier.facet &&
  later.sampled === earlier.sampled &&
  JSON.stringify(later.passage) === JSON.stringify(earlier.passage);

export async function correct(
  context: AskingContext,
  dataset: string,
  request: CorrectionRequest,
): Promise<Correction> {
  const { review: key, facet, rating, passage, sampled = false } = request;
  checkNotDeleting(await getDatasetRecord(context, dataset));
  const { facets } = await askStore(context, dataset, 'summary');
  const { scale } = facets[facetIndex(facets, facet)];
  const [review] = (await askStore(context, dataset, 'reviews', { key })).reviews;
  if (!review)
    throw new FacetrateError('unknown-review', `The store of "${dataset}" has no review with the key ${key}.`);
  checkRequest(request, { name: facet, scale }, review);

  const others = (await context.registry.list(correctionsOf(dataset))).filter((other) => other.key !== key);
  if (others.length >= MOST_REVIEWS)
    throw tooMany(`A dataset holds corrections of ${formatCount(MOST_REVIEWS)} reviews at most`);
  const id = `${key}-${randomBytes(4).toString('hex')}`;
  const ends = [scale.points[0], scale.points[scale.points.length - 1]];
  const made = { id, facet, rating, ends, passage, sampled, createdAt: new Date().toISOString() };
  const record = await context.registry.update(correctionsOf(dataset), String(key), (found) => {
    const kept = found?.corrections.filter((earlier) => !replaces(made, earlier)) ?? [];
    if (kept.length >= MOST_A_REVIEW) throw tooMany(`A review holds ${MOST_A_REVIEW} corrections at most`);
    return { key, text: review.text, corrections: [...kept, made] };
  });
  return correctionOf(record as CorrectedReview, made);
}

export async function undoCorrection(storage: Storage, dataset: string, id: string): Promise<void> {
  await getDatasetRecord(storage, dataset);
  const [key] = id.split('-');
  const unknown = new FacetrateError('unknown-correction', 'No correction has that id. It may be undone already.');
  if (!key) throw unknown;
  await storage.registry.update(correctionsOf(dataset), key, (found) => {
    if (!found?.corrections.some((correction) => correction.id === id)) throw unknown;
    const corrections = found.corrections.filter((correction) => correction.id !== id);
    return corrections.length > 0 ? { ...found, corrections } : null;
  });
}

/** The latest first. */
export async function listCorrections(
  storage: Storage,
  dataset: string,
  { limit = 50, cursor }: { limit?: number; cursor?: string } = {},
): Promise<CorrectionPage> {
  const latest = (await getDatasetRecord(storage, dataset)).versions.at(-1);
  const run = latest === undefined ? undefined : await storage.registry.get(runsOf(dataset), latest);
  const all = (await storage.registry.list(correctionsOf(dataset)))
    .flatMap((review) => review.corrections.map((stored) => correctionOf(review, stored)))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  const untrained = all.filter(
    ({ rating, createdAt }) => rating !== undefined && createdAt > (run?.startedAt ?? ''),
  ).length;
  const corrections = all.slice(startOf(cursor), startOf(cursor) + limit);
  return { ...pageOf(cursor, corrections.length, all.length), untrained, corrections };
}

/** The next reviews to rate, drawn at random from those that mention a facet. They come with no prediction. */
export async function drawSample(context: AskingContext, dataset: string, facet: string): Promise<Sample> {
  const answered = (await context.registry.list(correctionsOf(dataset))).flatMap(({ key, corrections }) =>
    corrections.flatMap((correction) =>
      correction.sampled && correction.facet === facet ? { key, rating: correction.rating } : [],
    ),
  );
  const done = new Set(answered.map(({ key }) => key));
  const reviews: Sample['reviews'] = [];
  let cursor: string | undefined;
  do {
    const limit = Math.min(1000, done.size + SAMPLE_REVIEWS);
    const page = await askStore(context, dataset, 'reviews', {
      facet,
      says: 'mention',
      order: 'random',
      limit,
      cursor,
    });
    for (const { key, text, facets } of page.reviews) {
      const passages =
        facets.find(({ name }) => name === facet)?.passages.map(({ start, end }) => ({ start, end })) ?? [];
      if (!done.has(key)) reviews.push({ key, text, passages });
    }
    cursor = page.next;
  } while (cursor && reviews.length < SAMPLE_REVIEWS);
  return {
    rated: answered.filter(({ rating }) => rating !== undefined).length,
    reviews: reviews.slice(0, SAMPLE_REVIEWS),
  };
}

// The rating function parses this on every cold start, so it is written in zod/mini.

import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { LIMITS } from '../limits.ts';
import { parseExactly } from '../reviews/formats/exact-json.ts';
import { badRequest, invalidRequest } from './failure.ts';

const MOST_EVIDENCE = 100;

const reviewSchema = z.looseObject({
  id: z
    .optional(z.union([z.string(), z.number()], 'An id is a string or a number.'))
    .check(z.describe('Echoed. A whole number past 2^53 comes back as a string of its digits.')),
  text: z.string(),
  ratings: z
    .optional(z.nullable(z.record(z.string(), z.nullable(z.union([z.number(), z.string()])))))
    .check(z.describe("The reviewer's own ratings, by facet. Each informs the other facets' estimates.")),
});

export const ratingRequestSchema = z.strictObject({
  // The length is checked first, so that a million bad entries do not each get an issue.
  reviews: z.pipe(
    z
      .array(z.unknown())
      .check(z.maxLength(LIMITS.requestReviews, `A request holds at most ${LIMITS.requestReviews} reviews. Split it.`)),
    z.array(reviewSchema).check(z.maxLength(LIMITS.requestReviews)),
  ),
  balanced: z.optional(z.boolean()).check(z.describe('Rate as if every point of a scale were equally common.')),
  textOnly: z.optional(z.boolean()).check(z.describe("Leave the reviews' own ratings unused.")),
  evidence: z
    .optional(z.int().check(z.gte(0), z.lte(MOST_EVIDENCE)))
    .check(z.describe('How many sentences to give for each facet. None by default.')),
  version: z.optional(z.int().check(z.gte(1))).check(z.describe('The version to rate with. The live one by default.')),
});

export type RatingRequest = z.infer<typeof ratingRequestSchema>;

function parseJson(body: string): unknown {
  try {
    return parseExactly(body);
  } catch {
    throw badRequest('The body is not valid JSON. Send {"reviews": [{"text": "..."}]}.');
  }
}

export function parseRatingRequest(body: string): RatingRequest {
  const parsed = ratingRequestSchema.safeParse(parseJson(body), { error: en().localeError });
  if (!parsed.success) throw invalidRequest(parsed.error.issues);
  return parsed.data;
}

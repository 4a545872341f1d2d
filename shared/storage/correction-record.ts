import { z } from 'zod';
import { partitionOf } from './dataset-record.ts';
import type { Collection } from './registry.ts';

export const passageSchema = z.strictObject({
  start: z.int().min(0).describe("A UTF-16 index into the review's text."),
  end: z.int().min(0),
});

export const storedCorrectionSchema = z.object({
  id: z.string(),
  facet: z.string(),
  rating: z.number().optional(),
  ends: z.array(z.number()).describe("The worst and the best point of the facet's scale, as it was then."),
  passage: passageSchema.optional().describe('A part of the text that is not about the facet.'),
  sampled: z.boolean().describe('Whether the review was drawn at random, so that its rating can measure a model.'),
  createdAt: z.string(),
});

/** One review's corrections, oldest first. The text is here so that training need not search the store for it. */
const correctedReviewSchema = z.object({
  key: z.int(),
  text: z.string(),
  corrections: z.array(storedCorrectionSchema),
});

export type StoredCorrection = z.infer<typeof storedCorrectionSchema>;
export type CorrectedReview = z.infer<typeof correctedReviewSchema>;

export const correctionsOf = (dataset: string): Collection<CorrectedReview> => ({
  partition: partitionOf(dataset),
  prefix: 'correction/',
  schema: correctedReviewSchema,
});

import { z } from 'zod';
import { evidenceSchema, reviewIdSchema } from '../../model/result.ts';
import { caveatSchema } from './figures.ts';

const storedFacetSchema = z.object({
  name: z.string(),
  score: z
    .number()
    .describe("A correction, or else the reviewer's own rating, or else the model's score. Means are of this."),
  source: z.enum(['given', 'predicted', 'corrected']),
  mentioned: z.boolean(),
  sentiment: z.number().optional(),
  caveat: caveatSchema,
  passages: z.array(evidenceSchema.omit({ text: true })),
});

const storedReviewSchema = z.object({
  key: z.int().describe("The review's identity, which is the same in every file that holds it."),
  id: reviewIdSchema.optional(),
  batch: z.string().describe('The latest batch, or file, that holds it.'),
  row: z.int(),
  item: z.string(),
  date: z.string().optional(),
  segments: z.record(z.string(), z.string()),
  text: z.string(),
  facets: z.array(storedFacetSchema).describe('Those for which it has a rating.'),
});

export const reviewPageSchema = z.object({
  total: z.int(),
  reviews: z.array(storedReviewSchema),
  next: z.string().optional().describe('The cursor of the next page. Long reviews can end a page early.'),
});

export type StoredReview = z.infer<typeof storedReviewSchema>;
export type ReviewPage = z.infer<typeof reviewPageSchema>;

import { z } from 'zod';
import { caveatSchema } from './report.ts';

export const evidenceSchema = z.object({
  text: z.string(),
  start: z.int().describe('A UTF-16 index into the text as sent.'),
  end: z.int(),
  sentiment: z.number().describe('From -1 to 1.'),
});

export const facetResultSchema = z.object({
  rating: z.number().describe("The point of the facet's scale with the least expected absolute error."),
  label: z.string().optional().describe("The rating's word, on a scale of words."),
  score: z.number().describe('The expected rating.'),
  probabilities: z
    .array(z.number())
    .optional()
    .describe("In the scale's order. The svr recipe has none, nor has an unmeasured facet."),
  mentioned: z.boolean().describe('Whether the text speaks of the facet.'),
  sentiment: z.number().optional().describe('What the text says of the facet, from -1 to 1. Only if it is mentioned.'),
  caveat: caveatSchema.optional(),
  evidence: z.array(evidenceSchema).optional().describe('The most relevant sentences, when asked for.'),
});

export const reviewIdSchema = z.union([z.string(), z.number()]);

export const resultSchema = z.union([
  z.object({
    id: reviewIdSchema.optional(),
    facets: z.record(z.string(), facetResultSchema),
    informedBy: z
      .array(z.string())
      .optional()
      .describe("The facets whose given ratings informed the other facets' estimates. Absent if the text alone did."),
  }),
  z.object({ id: reviewIdSchema.optional(), error: z.object({ code: z.string(), message: z.string() }) }),
]);

export type Evidence = z.infer<typeof evidenceSchema>;
export type FacetResult = z.infer<typeof facetResultSchema>;
export type ReviewId = z.infer<typeof reviewIdSchema>;
/** One review's ratings, or why it has none. */
export type Result = z.infer<typeof resultSchema>;

/** What the answers share: a facet's figures, and what is quoted from reviews. */
import { z } from 'zod';
import { reviewIdSchema } from '../../model/result.ts';

export const NO_ITEM = '(no item)';
export const ALL_ITEMS = '(all items)';

export const caveatSchema = z
  .enum(['unmentioned', 'unmeasured', 'no-better-than-guessing'])
  .optional()
  .describe(
    "Why to doubt the figure: no review speaks of the facet or rates it, so that it only follows the reviews' tone; " +
      'the model had too few ratings to be measured by; or it did no better than their median.',
  );

export const intervalSchema = z.object({ low: z.number(), high: z.number() }).describe('95%.');

export const figuresSchema = z.object({
  reviews: z.int().describe('How many reviews have a rating for the facet, given or predicted.'),
  mean: z.number().describe("Of the reviewers' own ratings where they gave one, and the model's score for the rest."),
  interval: intervalSchema,
  mentions: z.int().describe('How many reviews speak of the facet.'),
  praise: z.number().optional().describe('The share of the mentions that praise it. Absent if there are none.'),
  complaints: z.number().optional().describe('The share of the mentions that complain of it.'),
  caveat: caveatSchema,
});

export const bothWays = <Entry extends z.ZodType>(
  entry: Entry,
): z.ZodObject<Record<'positive' | 'negative', z.ZodArray<Entry>>> =>
  z.object({ positive: z.array(entry), negative: z.array(entry) });

export const phraseSchema = z.object({
  phrase: z.string().describe('In canonical form: "the staff were friendly" counts as "friendly staff".'),
  count: z.int().describe('How many of the sampled reviews say it.'),
});

export const snippetSchema = z.object({
  text: z.string(),
  sentiment: z.number().describe('From -1 to 1.'),
  row: z.int().describe("The review's row in its file."),
  id: reviewIdSchema.optional(),
  key: z.int().optional().describe('Give it to `reviews` for the whole review.'),
});

export type Caveat = z.infer<typeof caveatSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type BothWays<Entry> = Record<'positive' | 'negative', Entry[]>;
export type Phrase = z.infer<typeof phraseSchema>;
export type Snippet = z.infer<typeof snippetSchema>;

import { z } from 'zod';
import { reviewIdSchema } from '../model/result.ts';
import { facetSchema } from '../reviews/facet.ts';

const bothWays = <Entry extends z.ZodType>(
  entry: Entry,
): z.ZodObject<Record<'positive' | 'negative', z.ZodArray<Entry>>> =>
  z.object({ positive: z.array(entry), negative: z.array(entry) });

const phraseSchema = z.object({
  phrase: z.string().describe('In canonical form: "the staff were friendly" counts as "friendly staff".'),
  count: z.int().describe('How many of the sampled reviews say it.'),
});

const snippetSchema = z.object({
  text: z.string(),
  sentiment: z.number().describe('From -1 to 1.'),
  row: z.int().describe("The review's row in the file."),
  id: reviewIdSchema.optional(),
});

const figuresSchema = z.object({
  reviews: z.int().describe('How many reviews have a rating for the facet, given or predicted.'),
  mean: z
    .number()
    .describe("Of the reviewers' own ratings where they gave one, and the model's estimate for the rest."),
  interval: z.object({ low: z.number(), high: z.number() }).describe('95%. Rankings go by its low end.'),
  mentions: z.int().describe('How many reviews speak of the facet.'),
});

const facetCardSchema = facetSchema.extend({
  ...figuresSchema.shape,
  given: z.int().describe("How many of the ratings are the reviewers' own."),
  distribution: z.array(z.int()).describe("Reviews at each point, in the scale's order."),
  phrases: bothWays(phraseSchema),
  snippets: bothWays(snippetSchema),
});

export const scorecardSchema = z.object({
  item: z.string(),
  reviews: z.int(),
  sampled: z.int().describe('How many of the reviews the phrases and snippets come from.'),
  phrases: bothWays(phraseSchema).describe('Over all facets.'),
  facets: z.array(facetCardSchema).describe('Those for which the item has a rating.'),
});

export const rankedItemSchema = z.object({ rank: z.int(), item: z.string(), ...figuresSchema.shape });

export const rankingPageSchema = z.object({
  facet: z.string(),
  total: z.int(),
  items: z.array(rankedItemSchema),
  next: z.string().optional().describe('The cursor of the next page, if there is one.'),
});

export type BothWays<Entry> = Record<'positive' | 'negative', Entry[]>;
export type Phrase = z.infer<typeof phraseSchema>;
export type Snippet = z.infer<typeof snippetSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type FacetCard = z.infer<typeof facetCardSchema>;
/** What the reviews of one item say. */
export type Scorecard = z.infer<typeof scorecardSchema>;
export type RankedItem = z.infer<typeof rankedItemSchema>;
export type RankingPage = z.infer<typeof rankingPageSchema>;

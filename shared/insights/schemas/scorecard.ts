/** The answers to "how are we doing?" */
import { z } from 'zod';
import { facetSchema } from '../../reviews/facet.ts';
import { bothWays, caveatSchema, figuresSchema, phraseSchema, snippetSchema } from './figures.ts';

const repeats = z.int().describe('How many more rows repeated one of the reviews, and were not counted.');
const next = z.string().optional().describe('The cursor of the next page, if there is one.');

export const summarySchema = z.object({
  reviews: z.int(),
  repeats,
  items: z.int(),
  undated: z.int().describe('How many reviews have no date.'),
  from: z.string().optional().describe('The date of the oldest review.'),
  to: z.string().optional(),
  facets: z.array(facetSchema.extend({ caveat: caveatSchema })),
  segments: z
    .array(z.object({ name: z.string(), values: z.array(z.object({ value: z.string(), reviews: z.int() })) }))
    .describe('Each with its 100 commonest values.'),
});

const facetCardSchema = facetSchema.extend({
  ...figuresSchema.shape,
  given: z.int().describe("How many of the ratings are the reviewers' own."),
  distribution: z.array(z.int()).describe("Reviews at each point, in the scale's order."),
  phrases: bothWays(phraseSchema),
  snippets: bothWays(snippetSchema),
});

export const scorecardSchema = z.object({
  item: z.string().describe('"(all items)" if the reviews are of several.'),
  reviews: z.int(),
  repeats: repeats.optional(),
  sampled: z.int().describe('How many of the reviews the phrases and snippets come from.'),
  phrases: bothWays(phraseSchema).describe('Over all facets.'),
  facets: z.array(facetCardSchema).describe('Those for which the item has a rating.'),
});

export const scorecardPageSchema = z.object({ total: z.int(), scorecards: z.array(scorecardSchema), next });

const rankedItemSchema = z.object({ rank: z.int(), item: z.string(), ...figuresSchema.shape });

export const rankingPageSchema = z.object({
  facet: z.string(),
  total: z.int(),
  items: z.array(rankedItemSchema),
  next,
});

const groupSchema = z.object({
  group: z.string().describe('Such as "2026-03", "2026-Q1", "2026", a value of the segment, or an item.'),
  from: z.string().optional().describe("A period's first day."),
  to: z.string().optional(),
  reviews: z.int(),
  facets: z.array(figuresSchema.extend({ name: z.string() })).describe('Those for which the group has a rating.'),
});

export const breakdownSchema = z.object({
  by: z.string(),
  groups: z.array(groupSchema).describe('Periods in order, and others with the most reviews first. At most 500.'),
  leftOut: z.int().describe('How many reviews have no date or no such segment, or are in a group past the 500.'),
});

export type Summary = z.infer<typeof summarySchema>;
export type FacetCard = z.infer<typeof facetCardSchema>;
/** What the reviews of one item say, or those of several together. */
export type Scorecard = z.infer<typeof scorecardSchema>;
export type ScorecardPage = z.infer<typeof scorecardPageSchema>;
export type RankedItem = z.infer<typeof rankedItemSchema>;
export type RankingPage = z.infer<typeof rankingPageSchema>;
export type Breakdown = z.infer<typeof breakdownSchema>;

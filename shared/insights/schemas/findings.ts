/** The answers to "what changed?", "what should we fix first?" and "what else do people speak of?" */
import { z } from 'zod';
import { caveatSchema, intervalSchema, phraseSchema, snippetSchema } from './figures.ts';

const beforeAndAfter = z.object({ before: z.number(), after: z.number() });

const changeSchema = z.object({
  item: z.string(),
  facet: z.string(),
  period: z.string().describe('Such as "2026-03", "2026-Q1" or "2026".'),
  from: z.string().describe("The period's first day."),
  to: z.string(),
  before: z.number().describe('The mean rating of all earlier reviews.'),
  after: z.number().describe('The mean rating in the period.'),
  strength: z.number().describe('How many standard errors lie between the two.'),
  reviews: beforeAndAfter,
  complaints: beforeAndAfter.describe('The share of the reviews that complain of the facet.'),
  caveat: caveatSchema,
  phrases: z
    .array(phraseSchema.extend(beforeAndAfter.shape))
    .describe('Opinions on the side of the change that rose, with the shares of reviews that voice them.'),
  quotes: z.array(snippetSchema),
});

export const changesSchema = z.object({
  compared: z.int().describe('How many items had enough reviews, in the period and before it, to be compared.'),
  total: z.int(),
  changes: z.array(changeSchema).describe('The strongest first.'),
});

const driverSchema = z.object({
  facet: z.string(),
  cost: z.number().describe("How much higher the mean overall rating would be without the facet's complaints."),
  interval: intervalSchema,
  complaints: z.int().describe('How many reviews complain of the facet.'),
  share: z.number().describe('Their share of the reviews.'),
  penalty: z.number().describe('The overall stars that one such review loses. `cost` is this times `share`.'),
  caveat: caveatSchema,
});

export const driversSchema = z.object({
  overall: z
    .string()
    .optional()
    .describe('The overall facet. Without one, the mean of the facets, out of 5, stands in.'),
  reviews: z.int(),
  drivers: z.array(driverSchema).describe('The costliest first.'),
});

const themeSchema = z.object({
  name: z.string(),
  terms: z.array(z.string()).describe('The strongest first.'),
  reviews: z.int().describe('How many of the sampled reviews speak of it.'),
  share: z.number().describe('Their share of the sample.'),
  praise: z.number().describe('The share of those reviews that praise it.'),
  complaints: z.number(),
  trend: z.array(z.object({ period: z.string(), reviews: z.int(), share: z.number() })),
  quotes: z.array(snippetSchema),
  setting: z.record(z.string(), z.unknown()).describe('What to add to facetrate.json to make it a facet.'),
});

export const themesSchema = z.object({
  sampled: z.int().describe('How many reviews were searched.'),
  themes: z.array(themeSchema).describe('The commonest first.'),
});

export type Change = z.infer<typeof changeSchema>;
export type Changes = z.infer<typeof changesSchema>;
export type Driver = z.infer<typeof driverSchema>;
export type Drivers = z.infer<typeof driversSchema>;
export type Theme = z.infer<typeof themeSchema>;
export type Themes = z.infer<typeof themesSchema>;

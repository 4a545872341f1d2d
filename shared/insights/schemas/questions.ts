/** Every question, with what it takes and what it gives. The library, the routes and the client are made from this. */
import { z } from 'zod';
import { changesSchema, driversSchema, themesSchema } from './findings.ts';
import { reviewPageSchema } from './reviews.ts';
import {
  breakdownSchema,
  rankingPageSchema,
  scorecardPageSchema,
  scorecardSchema,
  summarySchema,
} from './scorecard.ts';

export const PERIODS = ['month', 'quarter', 'year'] as const;
export type Period = (typeof PERIODS)[number];

/** A URL's query has only strings, and a lone one where there is no second. */
const number = z.coerce.number<number>();
const strings = z.union([z.string(), z.array(z.string()).max(100)]).optional();
const day = z.iso.date({ error: 'Write a date as YYYY-MM-DD' }).optional();

const filterSchema = z.strictObject({
  item: strings.describe('Only the reviews of these items. Case and spacing do not matter.'),
  from: day.describe('Only reviews of this day or later.'),
  to: day.describe('Only reviews of this day or earlier.'),
  segment: strings.describe('NAME=VALUE. A review must have one of the values given for each name.'),
});

const facet = z.string().optional();
const limit = (most: number, usual: number): z.ZodDefault<typeof number> =>
  number.int().min(1).max(most).default(usual);
export const cursor = z.string().max(100).optional().describe('The `next` of the page before.');

const rankingQuerySchema = filterSchema.extend({
  facet: facet.describe('By default the overall one, or else the first.'),
  order: z
    .enum(['best', 'worst'])
    .default('best')
    .describe("`best` goes by the interval's low end, and `worst` by its high end."),
  search: z.string().optional().describe('Only items whose names hold this. They keep their ranks.'),
  minReviews: number.int().min(0).default(1).describe('Leaves out the items with fewer reviews.'),
  limit: limit(100_000, 50),
  cursor,
});

const reviewsQuerySchema = filterSchema.extend({
  facet: facet.describe('The facet that `says`, `rating` and `order` go by. By default the overall one, or the first.'),
  says: z.enum(['mention', 'praise', 'complaint']).optional().describe('Only reviews that say this of the facet.'),
  rating: number.optional().describe('Only reviews whose score is nearest to this point of the scale.'),
  search: strings.describe('Only reviews in which a word starts with one of these, in any case.'),
  word: strings.describe("Or in which one of these stands whole, such as a theme's terms."),
  key: number.int().optional().describe('Only this review.'),
  order: z.enum(['newest', 'oldest', 'worst', 'best', 'random']).default('newest'),
  limit: limit(1000, 20),
  cursor,
});

export const QUESTIONS = {
  summary: {
    about: 'Count the reviews, and list their dates and segments',
    query: filterSchema,
    answer: summarySchema,
  },
  scorecard: { about: 'Sum up the reviews in one scorecard', query: filterSchema, answer: scorecardSchema },
  scorecards: {
    about: "Give each item's scorecard, in the order of a ranking",
    query: rankingQuerySchema.extend({ limit: limit(10_000, 5) }),
    answer: scorecardPageSchema,
  },
  ranking: { about: 'Rank the items on one facet', query: rankingQuerySchema, answer: rankingPageSchema },
  breakdown: {
    about: "Give each facet's figures by period, segment or item",
    query: filterSchema.extend({ by: z.string().describe('`month`, `quarter`, `year`, `item`, or a segment.') }),
    answer: breakdownSchema,
  },
  changes: {
    about: 'Find the items and facets whose latest period differs from those before',
    query: filterSchema.extend({ period: z.enum(PERIODS).default('month'), facet, limit: limit(200, 20) }),
    answer: changesSchema,
  },
  drivers: { about: 'Find whose complaints cost the most overall stars', query: filterSchema, answer: driversSchema },
  themes: {
    about: 'Find recurring subjects that no facet covers',
    query: filterSchema.extend({ period: z.enum(PERIODS).default('quarter'), limit: limit(20, 10) }),
    answer: themesSchema,
  },
  reviews: { about: 'List or search the reviews', query: reviewsQuerySchema, answer: reviewPageSchema },
};

export type Question = keyof typeof QUESTIONS;
export type Filter = z.input<typeof filterSchema>;
/** As it is asked. */
export type Query<Name extends Question> = z.input<(typeof QUESTIONS)[Name]['query']>;
/** With its defaults. */
export type ParsedQuery<Name extends Question> = z.output<(typeof QUESTIONS)[Name]['query']>;
/** A dataset's store also names the model version that rated it. */
export type Answer<Name extends Question> = z.output<(typeof QUESTIONS)[Name]['answer']> & { version?: number };

/** Rated reviews that answer questions: some files, or a dataset's store behind the API. */
export interface Insights {
  ask<Name extends Question>(question: Name, query?: Query<Name>): Promise<Answer<Name>>;
}

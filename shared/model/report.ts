import { z } from 'zod';
import { recipeNameSchema } from '../config/recipe-settings.ts';
import { facetSchema } from '../reviews/facet.ts';

const errorsSchema = z.object({
  micro: z.number().describe('Mean absolute error over reviews.'),
  macro: z.number().describe('Mean absolute error over the true ratings, each counting the same.'),
  accuracy: z.number().describe('The share of ratings that are exactly right.'),
});

const baselinesSchema = z.object({
  majority: errorsSchema.describe('Always answering the commonest training rating.'),
  median: errorsSchema.describe('Always answering the median training rating, which is the best constant guess.'),
});

const termSchema = z.object({ term: z.string(), weight: z.number() });

export const caveatSchema = z
  .enum(['unmeasured', 'no-better-than-guessing'])
  .describe('Why to doubt a facet: it had too few ratings to measure it by, or did no better than their median.');

const figuresSchema = z.object({
  errors: errorsSchema.describe('From the text alone.'),
  balanced: errorsSchema.describe('The errors with `balanced` set.'),
  informed: errorsSchema
    .optional()
    .describe(
      "The errors on reviews that come with their overall rating, or where that cannot be, with other facets'.",
    ),
  baselines: baselinesSchema,
});

const measuresSchema = figuresSchema.extend({
  confusion: z.array(z.array(z.int())).describe("Counts by true point, then predicted point, in the scale's order."),
  calibration: z
    .object({
      error: z.number().describe("Expected calibration error of the likeliest point's probability."),
      bins: z.array(z.object({ confidence: z.number(), accuracy: z.number(), reviews: z.int() })),
    })
    .optional(),
});

export const facetReportSchema = facetSchema
  .extend({
    reviews: z.int().describe('How many rated reviews the figures come from.'),
    ...measuresSchema.partial().shape,
    caveat: caveatSchema.optional(),
    learnedFrom: z
      .enum(['ratings', 'other-ratings', 'text'])
      .optional()
      .describe("Its own ratings, however few; else the text and the reviews' other ratings; else the text alone."),
    mentions: z.int().optional().describe('How many of the training reviews speak of it.'),
    warning: z.string().optional().describe('That too few of them do, and the mend.'),
    keywords: z.array(z.string()),
    terms: z.object({ positive: z.array(termSchema), negative: z.array(termSchema) }),
  })
  .describe('A facet with fewer than ten ratings has no errors, baselines, confusion matrix or calibration.');

const languageReportSchema = z.object({
  language: z.string().describe('An ISO 639-1 code.'),
  reviews: z.int(),
  error: z.number().optional().describe('Micro MAE over all its ratings, if it has enough to tell.'),
  baseline: z.number().optional().describe('The same, for always answering the median training rating.'),
  rated: z.boolean().describe('If not, reviews in it are declined.'),
});

export const reportSchema = z.object({
  recipe: recipeNameSchema,
  reviews: z.int(),
  mean: figuresSchema.optional().describe('The mean over the facets that are measured, if any is.'),
  facets: z.array(facetReportSchema),
  languages: z.array(languageReportSchema).optional().describe('Those that were learned, the commonest first.'),
  leftOut: z
    .array(z.object({ name: z.string(), reason: z.string() }))
    .describe('Facets that are not trained, and why.'),
});

export type Figures = z.infer<typeof figuresSchema>;
export type FacetReport = z.infer<typeof facetReportSchema>;
export type MeasuredFacet = FacetReport & z.infer<typeof measuresSchema>;
export type LanguageReport = z.infer<typeof languageReportSchema>;
/** How good a model is, by predictions for reviews that it had not seen. */
export type Report = z.infer<typeof reportSchema>;

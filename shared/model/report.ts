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

export const facetReportSchema = facetSchema.extend({
  reviews: z.int().describe('How many rated reviews the figures come from.'),
  errors: errorsSchema,
  balanced: errorsSchema.describe('The errors with `balanced` set.'),
  baselines: baselinesSchema,
  confusion: z.array(z.array(z.int())).describe("Counts by true point, then predicted point, in the scale's order."),
  calibration: z
    .object({
      error: z.number().describe("Expected calibration error of the likeliest point's probability."),
      bins: z.array(z.object({ confidence: z.number(), accuracy: z.number(), reviews: z.int() })),
    })
    .optional(),
  keywords: z.array(z.string()),
  terms: z.object({ positive: z.array(termSchema), negative: z.array(termSchema) }),
});

export const reportSchema = z.object({
  recipe: recipeNameSchema,
  reviews: z.int(),
  mean: z
    .object({ errors: errorsSchema, balanced: errorsSchema, baselines: baselinesSchema })
    .describe('The mean over facets.'),
  facets: z.array(facetReportSchema),
  leftOut: z.array(z.object({ name: z.string(), reason: z.string() })).describe('Facets with no figures, and why.'),
});

export type FacetReport = z.infer<typeof facetReportSchema>;
/** How good a model is, by predictions for reviews that it had not seen. */
export type Report = z.infer<typeof reportSchema>;

import { z } from 'zod';

export const recipeNameSchema = z.enum(['stacked', 'encoder', 'svr', 'bayes']);
export type RecipeName = z.infer<typeof recipeNameSchema>;

/** Each holds the features of those before it. The paper calls them BoW, +Expr, +sGI and +eGI. */
export const REPRESENTATIONS = ['words', 'expressions', 'simple', 'enriched'] as const;

export const svrSettingsSchema = z
  .strictObject({
    representation: z
      .enum(REPRESENTATIONS)
      .default('enriched')
      .describe('The features: words, and then also expressions, simple lexicon expressions and enriched ones.'),
    lexicon: z
      .string()
      .optional()
      .describe("The General Inquirer's CSV file, relative to facetrate.json. Without it, VADER's lexicon is used."),
    minReviews: z
      .int()
      .min(1)
      .optional()
      .describe('A feature must occur in this many training reviews: by default 3 with selection, and 1 without.'),
    selection: z
      .enum(['none', 'mv', 'rrmv'])
      .default('none')
      .describe('Feature selection: by minimum variance (`mv`), or by that with each rating picking in turn (`rrmv`).'),
    share: z
      .number()
      .gt(0)
      .max(1)
      .default(0.1)
      .describe('How many features selection keeps, as a share of all, rare ones included.'),
    kernel: z.enum(['linear', 'rbf']).default('linear').describe('An `rbf` model is larger, and slower to rate with.'),
    gamma: z
      .union([z.number().min(1e-9).max(100), z.literal('auto')])
      .default(1)
      .describe("The `rbf` kernel's γ. `auto` is LIBSVM's default, one over the number of features."),
    c: z.number().min(0.001).max(100).default(1).describe('C, the cost of an error. More fits the data more closely.'),
    epsilon: z
      .number()
      .min(0)
      .max(1)
      .default(0.1)
      .describe('ε, the error that costs nothing, in stars out of five whatever the scale.'),
  })
  .describe('Settings of the `svr` recipe.');

export const bayesSettingsSchema = z
  .strictObject({
    task: z
      .enum(['scale', 'good-bad'])
      .default('scale')
      .describe('Learn every point of the scale, or only good against bad, from a balanced sample.'),
    sample: z.int().min(1).max(10_000).default(1_000).describe('With `good-bad`, the most reviews of each kind.'),
    classifier: z.enum(['naive-bayes', 'svm']).default('naive-bayes').describe('The `svm` is linear, by LIBSVM.'),
    sentences: z
      .enum(['all', 'filter', 'filter-next', 'weight', 'count', 'score'])
      .default('weight')
      .describe(
        'Which sentences a facet reads: all alike; only those with a keyword; those and the next; all, with more ' +
          'weight on those with a keyword; or each by the number of its keywords, or by the sum of their scores.',
      ),
    weight: z
      .number()
      .min(1)
      .max(1_000)
      .default(3)
      .describe('With `weight`, what a sentence with a keyword counts for.'),
    addedKeywords: z.int().min(0).max(2_000).default(0).describe("How many words tf-idf adds to each facet's seeds."),
    stem: z.boolean().default(false).describe("Whether to reduce English words to their stems, by Porter's algorithm."),
    features: z.int().min(1).optional().describe('Keep only this many words a facet, by mutual information.'),
    delta: z.number().min(1e-6).max(100).default(0.5).describe("δ, which Naive Bayes adds to each word's count."),
  })
  .describe('Settings of the `bayes` recipe.');

export type SvrSettings = z.infer<typeof svrSettingsSchema>;
export type BayesSettings = z.infer<typeof bayesSettingsSchema>;

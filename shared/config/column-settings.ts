import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { wordKey } from './word-key.ts';

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

const column = z.string().min(1);

const rangeSchema = z
  .strictObject({
    min: z.number(),
    max: z.number(),
    step: z.number().positive().optional().describe('The distance between points. By default it suits the ratings.'),
  })
  .refine(({ min, max }) => min < max, 'min must be less than max')
  .refine(({ min, max, step }) => {
    const steps = step ? (max - min) / step : 1;
    return Math.abs(steps - Math.round(steps)) < 1e-6 && Math.round(steps) < LIMITS.scalePoints;
  }, `step must lead from min to max in at most ${LIMITS.scalePoints} points`);

const wordsSchema = z
  .array(z.string().trim().min(1))
  .min(2)
  .max(LIMITS.scalePoints)
  .refine((words) => new Set(words.map(wordKey)).size === words.length, 'a word is repeated');

const scaleSettingSchema = z.union([rangeSchema, wordsSchema], {
  error: 'a scale is {"min": 1, "max": 5}, with an optional "step", or a list of words from worst to best',
});
export type ScaleSetting = z.infer<typeof scaleSettingSchema>;

const facetSettingsSchema = z.strictObject({
  column: column.optional().describe("The facet's column, if that has another name."),
  scale: scaleSettingSchema.optional().describe('A range of numbers, or words from worst to best.'),
  unrated: z
    .boolean()
    .optional()
    .describe('Whether to train the facet from the text even if no review rates it. Any ratings that it has are used.'),
});

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The settings that say how a file is read. Column names match in any letter case and spacing. */
export const columnSettingsSchema = z.object({
  text: z
    .union([column, z.array(column).min(1)])
    .optional()
    .describe("The column that holds the review's text, or several to join in this order."),
  item: column.optional().describe('The column that names what was reviewed.'),
  id: column.optional().describe('The column to echo as the id of each result.'),
  date: column.optional().describe('The column that says when the review was written.'),
  dateOrder: z.enum(DATE_ORDERS).optional().describe('How to read 03/01/2026, where the other dates do not show it.'),
  segments: z.array(column).optional().describe('The columns to compare reviews by, in place of those that are found.'),
  facets: z
    .record(z.string().min(1), facetSettingsSchema)
    .default({})
    .describe('Facets by name, besides those that are found without help.'),
  autoFacets: z
    .boolean()
    .optional()
    .describe('Whether to train the facets that the reviews suggest, besides those that they rate or that are named.'),
  scale: scaleSettingSchema.optional().describe('The scale of every facet that has none of its own.'),
  ignore: z.array(column).default([]).describe('Columns or facets to leave unread.'),
  encoding: z
    .string()
    .refine(isEncoding, 'use a name from the WHATWG Encoding Standard, such as "windows-1250"')
    .optional()
    .describe('Such as `windows-1250` or `shift_jis`, where it is not detected rightly.'),
  sheet: z.string().optional().describe('The sheet to read, in a workbook that has reviews on several.'),
});
export type ColumnSettings = z.infer<typeof columnSettingsSchema>;

/** The columns that the settings give a role other than a facet's. */
export const columnsWithRoles = ({ text, item, id, date, segments }: ColumnSettings): string[] =>
  [text, item, id, date, segments].flatMap((names) => names ?? []);

/** The facets that need no ratings. With any, reviews that have no rating are trained on too. */
export const unratedFacets = ({ facets, ignore }: ColumnSettings): string[] =>
  Object.keys(facets).filter((name) => facets[name].unrated && !ignore.includes(name));

/** Whether there are such facets, or will be once the suggestions are taken. */
export const needsNoRatings = (settings: ColumnSettings): boolean =>
  settings.autoFacets || unratedFacets(settings).length > 0;

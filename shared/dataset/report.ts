import { z } from 'zod';
import { DATE_ORDERS } from '../config/column-settings.ts';
import { scaleSchema } from '../reviews/facet.ts';

const skipSchema = z.object({
  reason: z.enum([
    'malformed',
    'no-text',
    'too-long',
    'no-rating',
    'other-language',
    'duplicate',
    'unreadable',
    'off-scale',
  ]),
  message: z.string(),
  count: z.int(),
  examples: z.array(z.object({ file: z.string(), row: z.int() })).describe('The first few.'),
});

const columnSchema = z.object({
  name: z.string(),
  role: z
    .enum(['text', 'item', 'id', 'date', 'segment', 'facet', 'candidate', 'ignored'])
    .describe('A candidate becomes a facet if facetrate.json names it.'),
  facet: z.string().optional().describe('The name that it has, or would have, as a facet.'),
  reason: z.string().optional().describe('Why it is no facet, or how to make it part of the text.'),
  provisional: z.boolean().optional().describe('Whether its own file has no surer rating to check it against.'),
});

const fileReportSchema = z.object({
  name: z.string(),
  format: z.enum(['csv', 'jsonl', 'json', 'xlsx', 'parquet', 'text']),
  sheet: z.string().optional().describe('The sheet of a workbook that was read.'),
  rows: z.int().describe('All but the header, what stands above it, and blank rows.'),
  columns: z.array(columnSchema),
  dateOrder: z
    .enum([...DATE_ORDERS, 'unclear'])
    .optional()
    .describe('For dates such as 03/01/2026.'),
  notes: z.array(z.string()).optional().describe('What could not be settled, and the setting that would settle it.'),
  skipped: z.array(skipSchema).describe("The rows that are of no use whatever the dataset's other files hold."),
});

const facetSummarySchema = z.object({
  scale: scaleSchema.describe('It has no points if the ratings show no scale.'),
  ratings: z.int(),
  distribution: z.array(z.int()).describe("How many reviews gave each point, in the scale's order."),
  notes: z.array(z.string()),
  leftOut: z.string().optional().describe('Why the facet cannot be trained.'),
});

export const datasetReportSchema = z.object({
  reviews: z.int().describe('The rows that are used.'),
  rows: z.int().describe('The rows that are used or skipped.'),
  language: z.string().optional().describe('The commonest, as an ISO 639-1 code.'),
  languages: z.array(z.string()).optional().describe('All that are learned, the commonest first.'),
  facets: z.record(z.string(), facetSummarySchema),
  skipped: z.array(skipSchema).describe("Every row that is not used, with those in the files' own reports."),
  skippedCells: z.array(skipSchema.extend({ facet: z.string() })).describe('Cells that were read as not rated.'),
  dateOrder: z.enum(DATE_ORDERS).optional().describe("What the files' dates show, if they agree."),
  files: z.array(fileReportSchema),
});

export const previewSchema = z.object({
  columns: z.array(columnSchema.extend({ cells: z.array(z.string()).describe('Those of the first few rows.') })),
  problem: z.string().optional().describe('Why the file would be refused.'),
});

export type Preview = z.infer<typeof previewSchema>;
export type Skip = z.infer<typeof skipSchema>;
export type ColumnReport = z.infer<typeof columnSchema>;
/** How one file was read. */
export type FileReport = z.infer<typeof fileReportSchema>;
export type FacetSummary = z.infer<typeof facetSummarySchema>;
/** How a dataset's files were read, and what became of every row. */
export type DatasetReport = z.infer<typeof datasetReportSchema>;

import { z } from 'zod';
import { facetSchema } from '../reviews/facet.ts';
import { partitionOf } from './dataset-record.ts';
import type { Collection } from './registry.ts';

/** `score` and `rank` are only in the records of facetrate 0.1. */
export const BATCH_STEPS = ['wait', 'split', 'rate', 'score', 'rank', 'store', 'finish'] as const;
export type BatchStep = (typeof BATCH_STEPS)[number];

export const batchRecordSchema = z.object({
  id: z.string().describe('It begins with the time of the upload.'),
  dataset: z.string(),
  file: z.string().describe('Its name under batches/DATASET/.'),
  training: z.boolean().optional().describe('Set if the file is a training file, under uploads/DATASET/.'),
  status: z.enum(['running', 'succeeded', 'failed']),
  step: z.enum(BATCH_STEPS).describe('The step that is under way, or at which the batch ended.'),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  version: z.int().optional().describe('The one model version that rates it.'),
  facets: z.array(facetSchema),
  reviews: z.int().describe('The rows of the file, once it has been read.'),
  errors: z.int().describe('The rows that have an error for a result, once the batch has succeeded.'),
  reasons: z
    .array(z.object({ code: z.string(), message: z.string(), count: z.int() }))
    .optional()
    .describe('Those rows by the code of their error, each with the first such message.'),
  items: z.int().describe('The scorecards, once the batch has succeeded.'),
  repeats: z.int().optional().describe('The rows that repeat another row of the file, and count once in figures.'),
  notes: z.array(z.string()).optional().describe('Which columns were converted or left unread, and why.'),
  result: z.string().optional().describe("The rated file's key in the bucket."),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  /** The content of the file that the batch is for. */
  etag: z.string(),
  /** The first execution to claim the batch. Any other leaves it alone. */
  execution: z.string().optional(),
  /** The step's tasks, and the indices of those that are finished, so that a repeat counts once. */
  tasks: z.int(),
  finished: z.array(z.int()),
  /** How many Parquet files hold its reviews. */
  parts: z.int().optional(),
  /** Whether any review has a date. */
  dated: z.boolean().optional(),
  deleting: z.boolean().optional(),
  /** In place of `parts`, in a batch of facetrate 0.1: how many partitions its stored scorecards are spread over. */
  folios: z.int().optional(),
});

export type BatchRecord = z.infer<typeof batchRecordSchema>;
export type BatchId = Pick<BatchRecord, 'dataset' | 'id'>;

export const batchesOf = (dataset: string): Collection<BatchRecord> => ({
  partition: partitionOf(dataset),
  prefix: 'batch/',
  schema: batchRecordSchema,
});

export const isBatchId = (id: unknown): id is string => typeof id === 'string' && /^\w{1,20}-\w{1,20}$/.test(id);

import { z } from 'zod';
import { facetSchema } from '../reviews/facet.ts';
import { partitionOf } from './dataset-record.ts';
import type { Collection } from './registry.ts';

export const BATCH_STEPS = ['wait', 'split', 'rate', 'score', 'rank', 'finish'] as const;
export type BatchStep = (typeof BATCH_STEPS)[number];

export const batchRecordSchema = z.object({
  id: z.string().describe('It begins with the time of the upload.'),
  dataset: z.string(),
  file: z.string().describe('Its name under batches/DATASET/.'),
  status: z.enum(['running', 'succeeded', 'failed']),
  step: z.enum(BATCH_STEPS).describe('The step that is under way, or at which the batch ended.'),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  version: z.int().optional().describe('The one model version that rates it.'),
  facets: z.array(facetSchema),
  reviews: z.int().describe('The rows of the file, once it has been read.'),
  errors: z.int().describe('The rows that have an error for a result, once the batch has succeeded.'),
  items: z.int().describe('The scorecards, once the batch has succeeded.'),
  result: z.string().optional().describe("The rated file's key in the bucket."),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  /** The content of the file that the batch is for. */
  etag: z.string(),
  /** The first execution to claim the batch. Any other leaves it alone. */
  execution: z.string().optional(),
  /** The step's tasks, and the indices of those that are finished, so that a repeat counts once. */
  tasks: z.int(),
  finished: z.array(z.int()),
  /** How many partitions the scorecards are spread over. The name is that of the stored format. */
  folios: z.int(),
});

export type BatchRecord = z.infer<typeof batchRecordSchema>;
export type BatchId = Pick<BatchRecord, 'dataset' | 'id'>;

export const batchesOf = (dataset: string): Collection<BatchRecord> => ({
  partition: partitionOf(dataset),
  prefix: 'batch/',
  schema: batchRecordSchema,
});

export const isBatchId = (id: unknown): id is string => typeof id === 'string' && /^\w{1,20}-\w{1,20}$/.test(id);

import { z } from 'zod';
import { placeOfRuns } from './dataset-record.ts';
import type { Collection } from './registry.ts';

export const RUN_STEPS = ['import', 'assemble', 'extract', 'prepare', 'train', 'publish'] as const;
export type RunStep = (typeof RUN_STEPS)[number];

const runStatusSchema = z
  .enum(['running', 'succeeded', 'failed', 'superseded'])
  .describe('A run is superseded if a file changes while it is read. The next run then starts by itself.');

export const runRecordSchema = z.object({
  id: z.int().describe("Counts from 1 in each dataset. The run's version has the same number."),
  status: runStatusSchema,
  startedAt: z.string(),
  endedAt: z.string().optional(),
  /** The steps that have begun, each with the indices of its finished tasks, so that a repeat counts once. */
  steps: z.array(z.object({ name: z.enum(RUN_STEPS), total: z.int(), finished: z.array(z.int()) })),
  facets: z.array(z.string()),
  version: z.int().optional(),
  held: z.string().optional().describe('Why the version did not go live.'),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});

export type RunRecord = z.infer<typeof runRecordSchema>;

/** Which run a step belongs to. */
export interface RunId {
  dataset: string;
  run: number;
}

export function newRun(id: number): RunRecord {
  return { id, status: 'running', startedAt: new Date().toISOString(), steps: [], facets: [] };
}

export const runsOf = (dataset: string): Collection<RunRecord> => ({
  ...placeOfRuns(dataset),
  schema: runRecordSchema,
});

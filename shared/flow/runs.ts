/** Runs as users see them. */
import { z } from 'zod';
import { datasetReportSchema } from '../dataset/report.ts';
import { FacetrateError } from '../errors.ts';
import { getDatasetRecord } from '../storage/dataset-record.ts';
import { reportsPrefix } from '../storage/layout.ts';
import { RUN_STEPS, type RunRecord, runRecordSchema, runsOf } from '../storage/run-record.ts';
import { findValue } from '../storage/values.ts';
import { reconcile, requestRun } from './run-lock.ts';
import type { Services, Storage } from './services.ts';

export const runSchema = runRecordSchema.extend({
  step: z.enum(RUN_STEPS).describe('The step that is under way, or at which the run ended.'),
  steps: z
    .array(z.object({ name: z.enum(RUN_STEPS), done: z.int(), total: z.int() }))
    .describe("Every step, in order. A step's total is 0 until it begins."),
  facets: z.array(z.object({ name: z.string(), done: z.boolean() })),
});

const readingSchema = z.object({
  report: datasetReportSchema.optional().describe('How the readable files were read.'),
  refused: z.array(z.object({ name: z.string(), code: z.string(), message: z.string() })),
});

export const runDetailSchema = runSchema.extend({ reading: readingSchema.optional() });

export type Run = z.infer<typeof runSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type RunDetail = z.infer<typeof runDetailSchema>;

export const readingKey = (dataset: string, run: number): string => `${reportsPrefix(dataset, run)}reading`;

export function runOf(record: RunRecord): Run {
  const begun = new Map(record.steps.map((step) => [step.name, step]));
  const step = RUN_STEPS.findLast((name) => begun.has(name)) ?? RUN_STEPS[0];
  const steps = RUN_STEPS.map((name, index) => {
    const { total = 0, finished = [] } = begun.get(name) ?? {};
    const isOver = record.status === 'succeeded' || index < RUN_STEPS.indexOf(step);
    return { name, total, done: isOver ? total : finished.length };
  });
  const trained = begun.get('train')?.finished ?? [];
  const facets = record.facets.map((name, index) => ({ name, done: trained.includes(index) }));
  return { ...record, step, steps, facets };
}

/** The latest first. */
export async function listRuns(
  { store, registry }: Storage,
  dataset: string,
  { limit = 50, before }: { limit?: number; before?: number } = {},
): Promise<Run[]> {
  await getDatasetRecord({ store, registry }, dataset);
  return (await registry.list(runsOf(dataset), { limit, after: before, descending: true })).map(runOf);
}

export async function getRun({ store, registry }: Storage, dataset: string, id: number): Promise<RunDetail> {
  await getDatasetRecord({ store, registry }, dataset);
  const record = await registry.get(runsOf(dataset), id);
  if (!record) throw new FacetrateError('unknown-run', `The dataset "${dataset}" has no run ${id}.`);
  return { ...runOf(record), reading: await findValue<Reading>(store, readingKey(dataset, id)) };
}

/** The dataset is `pending` from now until the run is over. */
export async function retrain(services: Services, dataset: string): Promise<void> {
  await requestRun(services, dataset);
  await reconcile(services, dataset);
}

import * as z from 'zod/mini';
import { FacetrateError } from '../errors.ts';
import { type DatasetRecord, placeOfRuns } from './dataset-record.ts';
import type { Registry } from './registry.ts';

/** The two fields of a run that are needed here. Its whole schema would bring all of zod into the rating function. */
const outcomeSchema = z.object({ held: z.optional(z.string()), error: z.optional(z.object({ code: z.string() })) });

/** A key that may only rate is told this, so it has a run's code and not its message, which may quote a file. */
async function reason(registry: Registry, { name, run, deleting }: DatasetRecord): Promise<string> {
  if (deleting) return 'it is being deleted.';
  if (!run) return 'its first training has yet to begin. That follows the upload of a file of reviews.';
  if (run.open) return 'its first training is under way. Try again when the run has ended.';
  const latest = await registry.get({ ...placeOfRuns(name), schema: outcomeSchema }, run.id);
  const status = `\`facetrate status ${name}\` gives the cause.`;
  if (latest?.held) return `version ${run.id} was held. ${status} Promote it to serve it all the same.`;
  return `run ${run.id} made none${latest?.error ? ` (${latest.error.code})` : ''}. ${status}`;
}

/** Says why a dataset has no live version. */
export async function notReady(registry: Registry, record: DatasetRecord): Promise<FacetrateError> {
  return new FacetrateError('not-ready', `"${record.name}" has no live model: ${await reason(registry, record)}`);
}

/** How the CLI and the console put the API's records into words. */

import type { Comparison } from '../../evaluation/comparison.ts';
import type { Batch } from '../../flow/batch/queries.ts';
import type { Correction } from '../../flow/corrections.ts';
import type { Run, RunDetail } from '../../flow/runs.ts';
import { countOf } from '../../wording.ts';

export const RUN_STEP_NAMES: Record<Run['step'], string> = {
  import: 'Read the files',
  assemble: 'Assemble the dataset',
  extract: 'Extract features',
  prepare: 'Train the shared stage',
  train: 'Train each facet',
  publish: 'Evaluate and publish',
};

export const BATCH_STEP_NAMES: Record<Batch['step'], string> = {
  wait: 'Waiting for a turn, or for the first model',
  split: 'Reading the file',
  rate: 'Rating the reviews',
  score: 'Making scorecards',
  rank: 'Ranking the items',
  store: 'Adding to the store',
  finish: 'Writing the results',
};

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), 3);
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

export const formatTime = (time: string): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** What came of a run, or undefined while it is under way. */
export function outcomeOf({ id, status, version, held, error }: Run): string | undefined {
  if (status === 'running') return undefined;
  if (status === 'superseded') return `A file changed during run ${id}, so another run takes its place.`;
  if (status === 'failed') return `Run ${id} failed. ${error?.message ?? ''}`.trimEnd();
  return held ? `Version ${version} was held, and did not go live. ${held}` : `Version ${version} went live.`;
}

/** The files that a run could not read, but for those that its own error speaks of. */
export const filesLeftOut = ({ reading, error }: RunDetail): string[] =>
  (reading?.refused ?? [])
    .filter(({ message }) => !error?.message.includes(message))
    .map(({ message }) => `A file was left out. ${message}`);

export function verdictOf(comparison: Comparison, baseVersion: number, candidateVersion: number): string {
  const { reviews, base, candidate, verdict } = comparison;
  if (reviews === 0) return 'These versions share no rated review to compare them on.';
  return (
    `Version ${candidateVersion} errs by ${candidate.toFixed(3)} and version ${baseVersion} by ${base.toFixed(3)}, ` +
    `on the ${countOf(reviews, 'review')} that both saw and by the ratings that version ${candidateVersion} was ` +
    `given. That is ${verdict === 'unclear' ? 'no clear difference' : `clearly ${verdict}`}.`
  );
}

export function wordsOfCorrection({ rating, ends, sampled }: Correction): string {
  const words = rating === undefined ? 'not about it' : `${rating} out of ${ends[1]}`;
  return sampled ? `${words}, in a sample` : words;
}

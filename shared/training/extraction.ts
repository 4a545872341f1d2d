/** The steps of training that can take long, with word of how far they are. */
import pMap from 'p-map';
import type { Shard } from '../dataset/training-set.ts';
import type { Encoders } from '../encoder/encoders.ts';
import { LOCAL_ENCODERS } from '../encoder/lazy-encoders.ts';
import { runsOf } from '../encoder/workload.ts';
import { sum } from '../learn/metrics.ts';
import { progressBar } from '../progress-bar.ts';
import type { Extraction, TrainingTask } from '../recipes/recipe.ts';
import type { Threads } from '../recipes/threads.ts';
import { loadTrainer } from '../recipes/trainers.ts';

type OnStep = (step: string) => void;

/** A smaller download is over before it could be shown. */
const LEAST_SHOWN_BYTES = 20e6;

/** Tells of a line only when it has changed. */
function showing(label: string, onStep: OnStep): (share: number) => void {
  const lineOf = progressBar(label);
  let percent = -1;
  return (share) => {
    if (Math.floor(100 * share) !== percent) onStep(lineOf(share));
    percent = Math.floor(100 * share);
  };
}

/** The task with its encoder installed, if its recipe has one. */
export async function withEncoder(
  task: TrainingTask,
  encoders: Encoders,
  onStep: OnStep = () => {},
): Promise<TrainingTask> {
  if (task.config.recipe !== 'encoder') return task;
  const show = showing('Downloading the encoder', onStep);
  const encoder = await encoders.install(task.config.encoder, (done, total) => {
    if (total >= LEAST_SHOWN_BYTES) show(done / total);
  });
  return { ...task, encoder };
}

const charactersOf = ({ texts }: Shard): number => sum(texts.map((text) => text.length));

/** Vectors are cached a shard at a time, so with small shards a run that is stopped loses little. */
function cut({ texts, rows }: Shard, characters: number): Shard[] {
  const runs = runsOf(texts, (text) => text.length, characters);
  return runs.map(([start, end]) => ({ texts: texts.slice(start, end), rows: rows.subarray(start, end) }));
}

export const extractFeatures = async (
  shard: Shard,
  task: TrainingTask,
  extraction: Extraction = { encoders: LOCAL_ENCODERS },
): Promise<unknown> => (await loadTrainer(task.config.recipe)).extract(shard, task, extraction);

/** An encoder has threads of its own, so its shards go one at a time. */
async function encodeAll(all: Shard[], task: TrainingTask, onStep: OnStep): Promise<unknown[]> {
  const { shardCharacters } = await loadTrainer(task.config.recipe);
  const show = showing('Encoding', onStep);
  const features: unknown[] = [];
  let before = 0;
  onStep('Encoding');
  for (const shard of all.flatMap((whole) => cut(whole, shardCharacters))) {
    const own = charactersOf(shard) / task.set.characters;
    const onProgress = (done: number, total: number): void => show(before + (own * done) / total);
    features.push(await extractFeatures(shard, task, { encoders: LOCAL_ENCODERS, onProgress }));
    before += own;
  }
  return features;
}

export function extractAll(shards: Shard[], task: TrainingTask, onStep: OnStep, threads: Threads): Promise<unknown[]> {
  if (task.encoder) return encodeAll(shards, task, onStep);
  function extract(shard: Shard, index: number): Promise<unknown> {
    onStep(`Extracting features (${index + 1} of ${shards.length})`);
    return threads.run(extractFeatures, shard, task);
  }
  return pMap(shards, extract, { concurrency: threads.count });
}

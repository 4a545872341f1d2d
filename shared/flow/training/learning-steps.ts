/** The recipe's steps. What they return is stored unread. */
import pMap from 'p-map';
import { shardOf } from '../../dataset/assembly.ts';
import { extractFeatures, fitFacet, prepareTraining } from '../../training/steps.ts';
import { keepPacks, withVectorsOf } from '../dataset-vectors.ts';
import { beginStep, finishTask } from '../progress.ts';
import { TRANSFERS } from '../work-store.ts';
import { type RunState, type RunTask, type StepContext, stateOf } from './step.ts';
import { workOf } from './work.ts';

export async function extract(context: StepContext, id: RunTask): Promise<void> {
  const { store, registry } = context;
  const work = workOf(store, id);
  const [task, parts] = await Promise.all([work.get('task'), work.get(`shard/${id.task}`)]);
  const pieces = await pMap(parts, async ({ texts, rows }) => shardOf(await work.get(texts), rows), TRANSFERS);
  const shard = {
    texts: pieces.flatMap(({ texts }) => texts),
    rows: Int32Array.from(pieces.flatMap(({ rows }) => [...rows])),
  };
  const packs: string[] = [];
  const encoders = withVectorsOf(context, id.dataset, { onPack: (name) => packs.push(name) });
  await work.put(`features/${id.task}`, await extractFeatures(shard, task, { encoders }));
  if (task.encoder) await work.put(`packs/${id.task}`, packs);
  await finishTask(registry, id, 'extract');
}

export async function prepare({ store, registry }: StepContext, state: RunState): Promise<RunState> {
  const work = workOf(store, state);
  await beginStep(registry, state, 'prepare', 1);
  const task = await work.get('task');
  const packs = task.encoder ? await pMap(state.tasks, (shard) => work.get(`packs/${shard}`), TRANSFERS) : [];
  await keepPacks(store, state.dataset, packs.flat(), await work.get('used'));
  const prepared = await prepareTraining(
    await pMap(state.tasks, (shard) => work.get(`features/${shard}`), TRANSFERS),
    task,
  );
  await work.put('prepared', prepared);
  await beginStep(registry, state, 'train', task.set.facets.length);
  return stateOf(state, task.set.facets.length);
}

export async function train({ store, registry }: StepContext, id: RunTask): Promise<void> {
  const work = workOf(store, id);
  const [task, prepared] = await Promise.all([work.get('task'), work.get('prepared')]);
  await work.put(`fit/${id.task}`, await fitFacet(prepared, id.task, task));
  await finishTask(registry, id, 'train');
}

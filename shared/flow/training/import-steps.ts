/** From a dataset's files to its training set. */
import { buffer } from 'node:stream/consumers';
import pMap from 'p-map';
import { attachmentNames, type Config } from '../../config/config.ts';
import { checkTrainable } from '../../dataset/assembly.ts';
import { withCorrections } from '../../dataset/corrected-set.ts';
import { type ErrorCode, FacetrateError } from '../../errors.ts';
import { sum } from '../../learn/metrics.ts';
import type { TrainingTask } from '../../recipes/recipe.ts';
import { correctionsOf } from '../../storage/correction-record.ts';
import { getDatasetRecord } from '../../storage/dataset-record.ts';
import { putValue } from '../../storage/values.ts';
import { importAndSample } from '../../subjects/file-samples.ts';
import { TextSample } from '../../subjects/sample.ts';
import { suggestionsFrom, withAutoFacets } from '../../subjects/suggestions.ts';
import { withEncoder } from '../../training/extraction.ts';
import { planTraining, shardCharacters } from '../../training/steps.ts';
import { formatCount } from '../../wording.ts';
import { type DatasetFile, fingerprint, readUpload } from '../dataset-files.ts';
import { addSources } from '../dataset-vectors.ts';
import { beginStep, finishTask, updateRun } from '../progress.ts';
import { type Reading, readingKey } from '../runs.ts';
import { suggestionsKey } from '../suggestions.ts';
import { findVersionData } from '../version-data.ts';
import { TRANSFERS } from '../work-store.ts';
import { assembleClearFiles, liveFacets } from './assembling.ts';
import { type RunState, type RunTask, type StepContext, stateOf } from './step.ts';
import { shardByTokens } from './token-shards.ts';
import { groupBySize, type Imported, type RunPlan, type StoredPart, workOf } from './work.ts';

const SHARD_PARTS = 200;
/** Shards grow rather than multiply past this, which keeps an execution's history short. */
const SHARDS = 200;
const ATTACHMENT_BYTES = 64 * 1024 ** 2;

export async function importFiles({ store, registry }: StepContext, id: RunTask): Promise<void> {
  const work = workOf(store, id);
  const { config, groups } = await work.get('plan');
  const imported: Imported = { read: [], refused: [] };
  const sample = new TextSample();
  for (const [position, file] of groups[id.task].entries()) {
    const parts: StoredPart[] = [];
    try {
      const report = await readUpload(store, id.dataset, file, (source) =>
        importAndSample(
          source,
          config,
          ({ texts, summary }, index) => {
            const characters = sum(texts.map((text) => text.length));
            parts[index] = { texts: `texts/${id.task}-${position}-${index}`, characters, summary };
            return work.put(parts[index].texts, texts);
          },
          sample,
        ),
      );
      imported.read.push({ report, parts });
    } catch (error) {
      if (!(error instanceof FacetrateError) || error.code === 'files-changed') throw error;
      imported.refused.push({ name: file.name, code: error.code, message: error.message });
    }
  }
  await work.put(`sample/${id.task}`, sample.texts());
  await work.put(`imported/${id.task}`, imported);
  await finishTask(registry, id, 'import');
}

/** A refused file adds no rows. It fails the run if it replaced a good one, or if it is all that is new. */
async function checkRefusals(
  { store, registry }: StepContext,
  dataset: string,
  refused: Reading['refused'],
  used: DatasetFile[],
): Promise<void> {
  if (refused.length === 0) return;
  const { live, versions, run } = await getDatasetRecord({ store, registry }, dataset);
  const [liveFiles = [], latestFiles = []] = await Promise.all(
    [live, versions.at(-1)].map((version) => (version ? findVersionData(store, dataset, version, 'files') : [])),
  );
  const wasGood = new Set([...liveFiles, ...latestFiles].map(({ name }) => name));
  const replaced = refused.filter(({ name }) => wasGood.has(name));
  if (replaced.length > 0) throw refusalOf(replaced);
  if (!run?.asked && fingerprint(used) === fingerprint(latestFiles)) throw refusalOf(refused);
}

function refusalOf([{ code, message }, ...others]: Reading['refused']): FacetrateError {
  return new FacetrateError(
    code as ErrorCode,
    others.length > 0 ? `${message} Other files refused: ${others.length}.` : message,
  );
}

function readAttachments(
  { store }: StepContext,
  dataset: string,
  { config, attachments }: RunPlan,
): Promise<TrainingTask['attachments']> {
  return pMap(attachmentNames(config), async (name, index) => {
    if (attachments[index].size > ATTACHMENT_BYTES) {
      throw new FacetrateError(
        'bad-config',
        `${name} is over ${ATTACHMENT_BYTES / 1024 ** 2} MiB. Is it the right file?`,
      );
    }
    return {
      name,
      bytes: await readUpload(store, dataset, attachments[index], async (file) => buffer(await file.open())),
    };
  });
}

function checkMemory(needed: number, available: number, reviews: number): void {
  if (needed <= available) return;
  const megabytes = (bytes: number): string => `${formatCount(Math.ceil(bytes / 1024 ** 2))} MB`;
  throw new FacetrateError(
    'not-enough-memory',
    `Training on these ${formatCount(reviews)} reviews needs about ${megabytes(needed)} of memory, and has ` +
      `${megabytes(available)}. Give the training function more, or use fewer reviews.`,
  );
}

/** Stores the facets that the reviews suggest, even if the run goes on to fail for want of any. */
async function suggest({ store }: StepContext, state: RunState, config: Config): Promise<TextSample> {
  const work = workOf(store, state);
  const sample = new TextSample();
  await pMap(state.tasks, async (task) => sample.addAll(new TextSample(await work.get(`sample/${task}`))), TRANSFERS);
  await putValue(store, suggestionsKey(state.dataset), await suggestionsFrom(sample, config));
  return sample;
}

/** Settles what needs the whole dataset, and shares the texts out among the shards. */
export async function assemble(context: StepContext, state: RunState): Promise<RunState> {
  const { store, registry, memoryBytes } = context;
  const work = workOf(store, state);
  const plan = await work.get('plan');
  const imported = await pMap(state.tasks, (task) => work.get(`imported/${task}`), TRANSFERS);
  const read = imported.flatMap((group) => group.read);
  // Newest first, since a run's error names the first refused file, and the user looks for their latest upload.
  const timeOf = (name: string): string => plan.files.find((file) => file.name === name)?.modifiedAt ?? '';
  const refused = imported
    .flatMap((group) => group.refused)
    .sort((a, b) => timeOf(b.name).localeCompare(timeOf(a.name)));
  const keepReading = (reading: Reading): Promise<void> =>
    putValue(store, readingKey(state.dataset, state.run), reading);

  if (refused.length > 0) await keepReading({ refused });
  const sample = await suggest(context, state, plan.config);
  if (read.length === 0) throw refusalOf(refused);
  const config = await withAutoFacets(
    plan.config,
    read.map(({ report }) => report),
    sample,
  );
  const assembly = assembleClearFiles({ read, refused }, config, await liveFacets(context, state.dataset));
  const { report } = assembly;
  await keepReading({ report, refused });
  const used = plan.files.filter((file) => !refused.some(({ name }) => name === file.name));
  await checkRefusals(context, state.dataset, refused, used);
  // Until here a failure is a file's, and so belongs to the step that reads them.
  await beginStep(registry, state, 'assemble', 1);
  checkTrainable(report);
  const summaries = read.map(({ parts }) => parts.map(({ summary }) => summary));
  const corrected = await registry.list(correctionsOf(state.dataset));
  const { set, rows, added } = await withCorrections(assembly, summaries, corrected);

  const attachments = await readAttachments(context, state.dataset, plan);
  const task = await withEncoder({ set, config, attachments }, context.encoders);
  checkMemory(await planTraining(task), memoryBytes, set.size);
  await work.put('task', task);
  await work.put('used', used);
  if (task.encoder) await addSources(store, state.dataset, used);

  const parts = read
    .flatMap((file, f) => file.parts.map(({ texts, characters }, p) => ({ texts, characters, rows: rows[f][p] })))
    .filter((part) => part.rows.some((row) => row >= 0));
  if (added.texts.length > 0) {
    await work.put('texts/corrected', added.texts);
    parts.push({ texts: 'texts/corrected', characters: set.characters - assembly.set.characters, rows: added.rows });
  }
  const size = Math.max(await shardCharacters(task), sum(parts.map(({ characters }) => characters)) / SHARDS);
  const shards = task.encoder
    ? await shardByTokens(parts, work.get, task.encoder, SHARDS)
    : groupBySize(parts, ({ characters }) => characters, size, SHARD_PARTS);
  await pMap(shards, (shard, index) => work.put(`shard/${index}`, shard), TRANSFERS);
  await updateRun(registry, state, () => ({ facets: set.facets.map(({ name }) => name) }));
  await beginStep(registry, state, 'extract', shards.length);
  return stateOf(state, shards.length);
}

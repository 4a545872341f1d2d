import type { Command } from 'commander';
import { filesLeftOut, formatBytes, formatTime, outcomeOf } from '../../shared/api/client/wording.ts';
import type { Batch } from '../../shared/flow/batch/queries.ts';
import type { Dataset, DatasetSummary } from '../../shared/flow/datasets.ts';
import type { RunDetail } from '../../shared/flow/runs.ts';
import { formatCount } from '../../shared/wording.ts';
import { connect, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { batchProgress, runProgress } from '../stack/waiting.ts';
import { examples, formatTable, printable, printableLines } from '../terminal.ts';
import { formatDataset } from '../views/dataset.ts';

function formatDatasets(datasets: DatasetSummary[]): string {
  if (datasets.length === 0) return 'No datasets yet. `facetrate upload DATASET FILE` starts one.';
  const rows = datasets.map(({ name, liveVersion, latestRun: run }) => [
    name,
    liveVersion ?? '-',
    run?.id ?? '-',
    run?.status === 'running' ? runProgress(run) : run?.held ? 'held' : (run?.status ?? ''),
    run ? formatTime(run.startedAt) : '',
  ]);
  return formatTable(['Dataset', 'Live version', 'Latest run', 'Status', 'Started'], rows);
}

function formatBatches(batches: Batch[]): string {
  const rows = batches.map((batch) => [
    batch.file,
    formatTime(batch.startedAt),
    formatCount(batch.reviews),
    batch.status === 'running' ? batchProgress(batch) : (batch.error?.message ?? batch.status),
  ]);
  return formatTable(['Batch', 'Started', 'Reviews', 'Status'], rows);
}

function formatStatus(
  { name, liveVersion, pending, files }: Dataset,
  run: RunDetail | undefined,
  batches: Batch[],
): string {
  const fileRows = files.map((file) => [file.name, formatBytes(file.size), formatTime(file.modifiedAt)]);
  const headlines = [
    printable(`${name}: ${liveVersion ? `version ${liveVersion} is live` : 'no live model'}.`),
    run && (outcomeOf(run) ?? `Run ${run.id} is at ${runProgress(run)}.`),
    pending && run?.status !== 'running' && 'A run is about to start.',
    ...(run ? filesLeftOut(run) : []),
  ];
  const sections = [
    printableLines(headlines.filter(Boolean).join('\n')),
    files.length > 0 && formatTable(['File', 'Size', 'Uploaded'], fileRows),
    run?.reading?.report && formatDataset(run.reading.report),
    batches.length > 0 && formatBatches(batches),
  ];
  return sections.filter(Boolean).join('\n\n');
}

async function status(name: string | undefined, options: StackOptions): Promise<void> {
  const client = connect(options);
  if (name === undefined) {
    const reply = await client.listDatasets();
    return printResult(options, reply, formatDatasets(reply.datasets));
  }
  const dataset = await client.getDataset(name);
  const [latestRun, { batches }] = await Promise.all([
    dataset.latestRun && client.getRun(name, dataset.latestRun.id),
    client.listBatches(name),
  ]);
  printResult(options, { ...dataset, latestRun, batches }, formatStatus(dataset, latestRun, batches));
}

export function add(program: Command): void {
  stackCommand(program, 'status', "List the datasets, or show one's files, latest run and batches")
    .argument('[dataset]', 'the dataset')
    .addHelpText('after', examples('facetrate status', 'facetrate status hotels --json'))
    .action(status);
}

import { markdownTable } from '../../cli/views/markdown-table.ts';
import { countOf } from '../../shared/wording.ts';
import { costOf, storageCostOf, type Usage } from './costs.ts';
import type { FlowMeasurement } from './measurement.ts';

export interface SizeMeasurement {
  reviews: number;
  training: FlowMeasurement;
  batch: FlowMeasurement;
  /** Rating requests of one review each, and of a hundred. */
  singles: Usage;
  hundreds: Usage;
  /** The upload, the model and its reports. */
  keptBytes: number;
}

type Row = [label: string, cell: (size: SizeMeasurement) => string];

const whole = (value: number): string => Math.ceil(value).toLocaleString('en');
const dollars = (cost: number): string => `$${cost.toPrecision(2)}`;
const perMillion = (usage: Usage, reviews: number): string => dollars((costOf(usage) * 1e6) / reviews);

function table(title: string, sizes: SizeMeasurement[], rows: Row[]): string {
  const header = [title, ...sizes.map(({ reviews }) => `${whole(reviews)} reviews`)];
  return markdownTable(
    header,
    rows.map(([label, cell]) => [label, ...sizes.map(cell)]),
  );
}

function effortOf(invocations: Usage['invocations']): string {
  const seconds = Math.max(...invocations.map((each) => each.seconds));
  const peakMb = Math.max(...invocations.map((each) => each.peakMb));
  const failures = invocations.filter(({ failed }) => failed).length;
  return `${countOf(invocations.length, 'task')}, ${seconds.toFixed(1)} s, ${whole(peakMb)} MB${failures ? `, ${failures} failed` : ''}`;
}

function flowRows(sizes: SizeMeasurement[], flow: 'training' | 'batch'): Row[] {
  const steps = new Set(sizes.flatMap((size) => size[flow].invocations.flatMap(({ event }) => event.step ?? [])));
  return [
    ...[...steps].map(
      (step): Row => [
        `\`${step}\``,
        (size) => effortOf(size[flow].invocations.filter(({ event }) => event.step === step)),
      ],
    ),
    ['Memory setting', (size) => `${whole(Math.max(...size[flow].invocations.map(({ memoryMb }) => memoryMb)))} MB`],
    ['Largest state (limit 262,144)', (size) => `${whole(size[flow].largestStateBytes)} bytes`],
    ['History events (limit 25,000)', (size) => whole(size[flow].historyEvents)],
  ];
}

export function tablesOf(sizes: SizeMeasurement[]): string {
  return [
    table('Training: longest task, peak memory', sizes, flowRows(sizes, 'training')),
    table('Batch: longest task, peak memory', sizes, flowRows(sizes, 'batch')),
    table('Cost, with a model trained on', sizes, [
      ['A training run', ({ training }) => dollars(costOf(training))],
      ['A million ratings in a batch, with scorecards', ({ batch, reviews }) => perMillion(batch, reviews)],
      [
        'A million ratings, 100 to a request',
        ({ hundreds }) => perMillion(hundreds, hundreds.invocations.length * 100),
      ],
      ['A million ratings, 1 to a request', ({ singles }) => perMillion(singles, singles.invocations.length)],
      ['A month of keeping the upload and one version', ({ keptBytes }) => dollars(storageCostOf(keptBytes))],
    ]),
  ].join('\n\n');
}

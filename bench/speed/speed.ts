import { availableParallelism } from 'node:os';
import { markdownTable } from '../../cli/views/markdown-table.ts';
import { CAN_PIN } from '../cores.ts';
import { duration, mebibytes, perSecond, times, whole } from '../figures.ts';
import type { Cost } from '../processes.ts';
import type { Setting } from '../section.ts';
import { type Comparison, measureComparisons } from './comparisons.ts';
import { type Measurements, measureSpeed } from './measurements.ts';
import type { PeerCost } from './peers.ts';

const costCell = ({ seconds, peakBytes }: Cost): string => `${duration(seconds)}, ${mebibytes(peakBytes)}`;

/** A peer's figure, and how many times faster facetrate is. */
const trainingCell = (peer: PeerCost | undefined, { seconds }: Cost): string =>
  peer
    ? `${costCell({ seconds: peer.trainSeconds, peakBytes: peer.peakMiB * 2 ** 20 })}: ${times(peer.trainSeconds / seconds)}`
    : '';

const ratingCell = (peer: PeerCost | undefined, rate: number): string =>
  peer ? `${perSecond(peer.reviewsPerSecond)}: ${times(rate / peer.reviewsPerSecond)}` : '';

function peerTable({ ridge, ridgeLarge, fastText, oneCore, inProcess, largeReviews }: Measurements): string {
  const { train, trainLarge, rateLarge } = oneCore;
  const rating = (name: string, rate: number): string[] => [
    name,
    perSecond(rate),
    ratingCell(ridge, rate),
    ratingCell(fastText, rate),
  ];
  const [header, ...rows] = [
    ['On one core', 'facetrate', 'ridge, and our speed over it', 'fastText, and our speed over it'],
    rating('Rating in process, first pass', inProcess.first),
    rating('Rating in process, second pass', inProcess.warm),
    rating(`\`facetrate rate\`, ${whole(largeReviews)} reviews`, largeReviews / rateLarge.seconds),
    ['`facetrate train`, hotels', costCell(train), trainingCell(ridge, train), trainingCell(fastText, train)],
    ['`facetrate train`, hotels 120k', costCell(trainLarge), trainingCell(ridgeLarge, trainLarge), ''],
  ].map((row) => (ridge ? row : row.slice(0, 2)));
  return markdownTable(header, rows);
}

function ratioTable({ oneCore, inProcess, coldStart, httpRate }: Measurements): string {
  const row = (name: string, figure: number, other: string, base: number, format = duration): string[] => [
    name,
    format(figure),
    `${other}: ${format(base)}`,
    times(figure / base),
  ];
  return markdownTable(
    ['On one core', 'Measured', 'Against', 'Ratio'],
    [
      row('Training on ten times the reviews', oneCore.trainLarge.seconds, 'hotels', oneCore.train.seconds),
      row('Rating function, cold', coldStart.coldMs / 1000, '`node -e 0`', coldStart.bareMs / 1000),
      row('HTTP, 100 reviews a request', httpRate, 'in process', inProcess.warm, perSecond),
      row('Rating with `evidence: 2`', inProcess.evidence, 'without', inProcess.warm, perSecond),
    ],
  );
}

function coreTable({ oneCore, everyCore, largeReviews }: Measurements): string {
  const row = (name: string, command: keyof typeof oneCore): string[] => [
    name,
    costCell(oneCore[command]),
    costCell(everyCore[command]),
    times(oneCore[command].seconds / everyCore[command].seconds),
  ];
  return markdownTable(
    ['Whole process: time, peak memory', 'One core', `${availableParallelism()} cores`, 'Speed-up'],
    [
      row('`facetrate train`, hotels', 'train'),
      row('`facetrate train`, hotels 120k', 'trainLarge'),
      row(`\`facetrate rate\`, ${whole(largeReviews)} reviews`, 'rateLarge'),
    ],
  );
}

const comparisonTable = (comparisons: Comparison[]): string =>
  markdownTable(
    ['Taking turns', 'Measured', 'Against', 'Ratio'],
    comparisons.map(({ name, seconds, other, otherSeconds }) => [
      name,
      duration(seconds),
      `${other}: ${duration(otherSeconds)}`,
      times(seconds / otherSeconds),
    ]),
  );

export async function* speed(setting: Setting): AsyncGenerator<string> {
  yield '## Speed';
  if (!CAN_PIN) yield 'This machine has no taskset, so "one core" is every core.';
  const measurements = await measureSpeed(setting);
  for (const table of [peerTable, ratioTable, coreTable]) yield table(measurements);
  yield comparisonTable(await measureComparisons(setting, measurements.model));
}

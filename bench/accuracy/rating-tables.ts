import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import { calibrationOf, mean, medianOf } from '../../shared/learn/metrics.ts';
import { nearestPoint } from '../../shared/reviews/nearest-point.ts';
import { dataFile, type Review, readLines } from '../data.ts';
import { decimal, mebibytes, percent, whole } from '../figures.ts';
import { train } from '../library.ts';
import { answersOf } from './answers.ts';
import { type Answers, contrast, facetErrors, facetsOf, type Guess, guessOf, meanError } from './measures.ts';

const SMALL_SIZES = [100, 300, 1000];
const SAMPLES = 3;

export interface Trial {
  name: string;
  model: Model;
  test: Review[];
}

/** Always answers the median of the model's training ratings. */
function baselineOf({ facets, ratingCounts }: Model): Guess {
  const middles = new Map(facets.map(({ name, scale }, at) => [name, scale.points[medianOf(ratingCounts[at])]]));
  return (_row, facet) => middles.get(facet) as number;
}

async function guessesOf({ model, test }: Trial): Promise<{ answers: Answers; plain: Guess; balanced: Guess }> {
  const answers = await answersOf(model, test);
  const balanced = guessOf(test, await answersOf(model, test, { balanced: true }));
  return { answers, plain: guessOf(test, answers), balanced };
}

export async function datasetTable(trials: Trial[]): Promise<string> {
  const rows: string[][] = [];
  for (const trial of trials) {
    const { name, model, test } = trial;
    const { answers, plain, balanced } = await guessesOf(trial);
    const error = (kind: 'micro' | 'macro', guess: Guess): string =>
      decimal(meanError(kind, test, guess, facetsOf(test)));
    rows.push([
      name,
      error('micro', plain),
      error('macro', balanced),
      decimal(contrast(test, plain)),
      percent(mean(answers.map((answer) => Number(!answer)))),
      mebibytes(model.byteLength),
      `${error('micro', baselineOf(model))} / ${error('macro', baselineOf(model))}`,
    ]);
  }
  const header = [
    'Micro MAE',
    'Macro MAE, balanced',
    'Contrast',
    'Declined',
    'Model',
    'Median baseline, micro / macro',
  ];
  return markdownTable(['Data', ...header], rows);
}

export async function facetTable(trial: Trial): Promise<string> {
  const { model, test } = trial;
  const { answers, plain, balanced } = await guessesOf(trial);
  const rows = model.facets.map(({ name, scale }) => {
    const rated = [...test.keys()].filter((row) => answers[row] && name in test[row].ratings);
    const truths = rated.map((row) => nearestPoint(scale, test[row].ratings[name]));
    const probabilities = new Float32Array(rated.flatMap((row) => answers[row]?.[name].probabilities ?? []));
    const figures = [
      facetErrors(test, plain, name).micro,
      facetErrors(test, balanced, name).macro,
      calibrationOf(truths, probabilities, scale.points.length).error,
      facetErrors(test, baselineOf(model), name).micro,
    ];
    return [name, ...figures.map(decimal)];
  });
  return markdownTable(['Facet', 'Micro MAE', 'Macro MAE, balanced', 'Calibration error', 'Median baseline'], rows);
}

/** A small sample may leave a facet out, and then so do both errors. */
async function smallDataCell(training: Review[], test: Review[], size: number): Promise<string> {
  const stride = Math.max(1, Math.floor(training.length / size));
  const [errors, baselines]: number[][] = [[], []];
  for (let sample = 0; sample < Math.min(SAMPLES, stride); sample++) {
    const { model } = await train(training.filter((_, row) => row % stride === sample).slice(0, size));
    const facets = model.facets.map(({ name }) => name);
    errors.push(meanError('micro', test, guessOf(test, await answersOf(model, test)), facets));
    baselines.push(meanError('micro', test, baselineOf(model), facets));
  }
  return `${decimal(mean(errors))} (${decimal(mean(baselines))})`;
}

export async function smallDataTable(data: string, trials: Trial[]): Promise<string> {
  const rows: string[][] = [];
  for (const { name, test } of trials) {
    const training = await readLines(dataFile(data, `${name}/train`));
    const row = [name];
    for (const size of SMALL_SIZES) row.push(await smallDataCell(training, test, size));
    rows.push(row);
  }
  return markdownTable(['Data', ...SMALL_SIZES.map((size) => `${whole(size)} reviews`)], rows);
}

/** The facets' error for those who have fewer ratings than all. */
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import { mean } from '../../shared/learn/metrics.ts';
import { dataFile, type Review, readLines } from '../data.ts';
import { decimal } from '../figures.ts';
import { train } from '../library.ts';
import { answersOf } from './answers.ts';
import { contrast, guessOf, meanError, withoutOverall } from './measures.ts';
import type { Trial } from './rating-tables.ts';

const SAMPLES = 10;

const overallOnly = ({ overall }: Review['ratings']): Review['ratings'] => (overall === undefined ? {} : { overall });

/** Every review keeps its overall rating, and `count` evenly spaced ones keep the rest. */
export function withFewRatings(reviews: Review[], count: number, offset = 0): Review[] {
  const kept = new Set(Array.from({ length: count }, (_, at) => offset + Math.floor((at * reviews.length) / count)));
  return reviews.map((review, row) => (kept.has(row) ? review : { ...review, ratings: overallOnly(review.ratings) }));
}

async function figuresOf(model: Model, test: Review[], withStars = false): Promise<number[]> {
  const sent = test.map((review) => ({ ...review, ratings: overallOnly(review.ratings) }));
  const guess = guessOf(test, await answersOf(model, sent, { textOnly: !withStars }));
  return [meanError('micro', test, guess, withoutOverall(test)), contrast(test, guess)];
}

async function columnOf(data: string, { name, model, test }: Trial): Promise<Map<string, number[]>> {
  const reviews = await readLines(dataFile(data, `${name}/train`));
  const trainOn = async (some: Parameters<typeof train>[0]): Promise<Model> =>
    (await train(some, { facets: withoutOverall(reviews) })).model;
  const starred = await trainOn(withFewRatings(reviews, 0));
  const samples: number[][] = [];
  for (let offset = 0; offset < SAMPLES; offset++)
    samples.push(await figuresOf(await trainOn(withFewRatings(reviews, 5, offset)), test));
  return new Map([
    ['No ratings', await figuresOf(await trainOn(reviews.map(({ text }) => ({ text }))), test)],
    ['Overall stars', await figuresOf(starred, test)],
    ['The same, given its stars', await figuresOf(starred, test, true)],
    ['Overall stars, and the facets of 5 reviews', [0, 1].map((at) => mean(samples.map((sample) => sample[at])))],
    ['Overall stars, and the facets of 50 reviews', await figuresOf(await trainOn(withFewRatings(reviews, 50)), test)],
    ['All ratings', await figuresOf(model, test)],
    ['All ratings, given its stars', await figuresOf(model, test, true)],
  ]);
}

export async function unratedTable(data: string, trials: Trial[]): Promise<string> {
  const columns: Map<string, number[]>[] = [];
  for (const trial of trials) columns.push(await columnOf(data, trial));
  const cellsOf = (row: string): string[] => columns.map((column) => column.get(row)?.map(decimal).join(' / ') ?? '');
  return markdownTable(
    ['Trained with', ...trials.map(({ name }) => name)],
    [...columns[0].keys()].map((row) => [row, ...cellsOf(row)]),
  );
}

import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import { mean } from '../../shared/learn/metrics.ts';
import { answersOf } from '../accuracy/answers.ts';
import {
  facetsOf,
  guessOf,
  labelledFacets,
  meanError,
  mentionF1,
  type Sentence,
  stance,
  withoutOverall,
} from '../accuracy/measures.ts';
import { dataFile, type Review, readLines } from '../data.ts';
import { decimal } from '../figures.ts';
import { train } from '../library.ts';
import type { Setting } from '../section.ts';

const RECIPES = ['stacked', 'encoder'] as const;
const FEW_REVIEWS = 300;

type Measure = (model: Model) => Promise<number[]>;

const everyNth = (reviews: Review[], n: number): Review[] => reviews.filter((_, at) => at % n === 0);
const textsOf = (reviews: { text: string }[]): { text: string }[] => reviews.map(({ text }) => ({ text }));

function microError(test: Review[], facets = facetsOf(test)): Measure {
  return async (model) => [meanError('micro', test, guessOf(test, await answersOf(model, textsOf(test))), facets)];
}

function f1AndStance(sentences: Sentence[]): Measure {
  return async (model) => {
    const answers = await answersOf(model, textsOf(sentences));
    const facets = labelledFacets(model.facets, sentences);
    return [mean(facets.map((facet) => mentionF1(sentences, answers, facet))), stance(sentences, answers, facets)];
  };
}

/** A row for each measure. With `facets`, the reviews' ratings are left out. */
async function rowsOf(name: string, reviews: Review[], measures: Record<string, Measure>, facets?: string[]) {
  const rows = Object.keys(measures).map((measure) => [name, measure]);
  for (const recipe of RECIPES) {
    const { model } = await train(facets ? textsOf(reviews) : reviews, { config: { recipe }, facets });
    for (const [at, measure] of Object.values(measures).entries())
      rows[at].push((await measure(model)).map(decimal).join(', '));
  }
  return rows;
}

export async function* encoderAccuracy({ data }: Setting): AsyncGenerator<string> {
  const read = <Line = Review>(name: string): Promise<Line[]> => readLines<Line>(dataFile(data, name));
  const [rated, unrated]: string[][][] = [[], []];
  async function addUnrated(name: string, reviews: Review[], test: Review[]): Promise<void> {
    const measures = { 'Micro MAE, without `overall`': microError(test, withoutOverall(test)) };
    unrated.push(...(await rowsOf(`${name}, with no ratings`, reviews, measures, withoutOverall(reviews))));
  }
  for (const name of ['restaurants', 'employers', 'airline']) {
    const [reviews, test] = [await read(`${name}/train`), await read(`${name}/test`)];
    const measures = { 'Micro MAE': microError(test) };
    rated.push(...(await rowsOf(name, reviews, measures)));
    if (name !== 'airline') await addUnrated(name, reviews, test);
    if (name !== 'employers') continue;
    const few = Array.from(
      { length: FEW_REVIEWS },
      (_, at) => reviews[Math.floor((at * reviews.length) / FEW_REVIEWS)],
    );
    rated.push(...(await rowsOf(`${FEW_REVIEWS} of employers`, few, measures)));
  }
  const [hotels, test] = [everyNth(await read('hotels/train'), 6), everyNth(await read('hotels/test'), 8)];
  const measures = {
    'Micro MAE': microError(test),
    'Mention F1 and stance': f1AndStance(await read('hotel-sentences')),
    'Micro MAE in Spanish': microError(await read('hotels-es')),
    'Mention F1 and stance in Spanish': f1AndStance(await read('hotel-sentences-es')),
  };
  rated.push(...(await rowsOf('2,000 English hotel reviews', hotels, measures)));
  await addUnrated('2,000 hotel reviews', hotels, test);
  yield '## Accuracy of the encoder recipe';
  yield markdownTable(['Trained on', 'Measure', ...RECIPES.map((recipe) => `\`${recipe}\``)], [...rated, ...unrated]);
}

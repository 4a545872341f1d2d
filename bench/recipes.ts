/** What a million ratings take with each recipe. */
import { markdownTable } from '../cli/views/markdown-table.ts';
import { type RecipeName, recipeNameSchema } from '../shared/config/recipe-settings.ts';
import { onCore } from './cores.ts';
import { dataFile, readLines, requestsOf } from './data.ts';
import { duration, perSecond } from './figures.ts';
import { train } from './library.ts';
import { costOfCore } from './scale/costs.ts';
import type { Setting } from './section.ts';

const TRAINING_REVIEWS = 1_000;
const LEAST_SECONDS = 10;

export async function* recipes({ data }: Setting): AsyncGenerator<string> {
  const training = (await readLines(dataFile(data, 'hotels/train'))).slice(0, TRAINING_REVIEWS);
  // So few at a time that the encoder's cache is not asked.
  const [first, ...requests] = requestsOf(await readLines(dataFile(data, 'hotels/test')), 2);
  async function rowOf(recipe: RecipeName): Promise<string[]> {
    const { model } = await train(training, { config: { recipe } });
    await model.rate(first);
    const start = performance.now();
    let [reviews, seconds] = [0, 0];
    for (let at = 0; seconds < LEAST_SECONDS; at++, seconds = (performance.now() - start) / 1000)
      reviews += (await model.rate(requests[at % requests.length])).length;
    const forMillion = (1e6 * seconds) / reviews;
    return [
      `\`${recipe}\``,
      perSecond(reviews / seconds),
      duration(forMillion),
      `$${costOfCore(forMillion).toPrecision(2)}`,
    ];
  }
  const rows: string[][] = [];
  for (const recipe of recipeNameSchema.options) rows.push(await onCore(0, () => rowOf(recipe)));
  yield '## Each recipe';
  yield markdownTable(['Trained on 1,000 hotel reviews', 'One core rates', 'A million take', 'On Lambda'], rows);
}

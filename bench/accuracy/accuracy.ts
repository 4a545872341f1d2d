import { fileURLToPath } from 'node:url';
import { dataFile, hotels120k, readLines } from '../data.ts';
import { train } from '../library.ts';
import type { Setting } from '../section.ts';
import { evidenceTable } from './evidence-tables.ts';
import { datasetTable, facetTable, smallDataTable, type Trial } from './rating-tables.ts';

const EXAMPLE = fileURLToPath(new URL('../../examples/hotels.csv', import.meta.url));

export async function* accuracy({ data }: Setting): AsyncGenerator<string> {
  const trialOf = async (name: string, files = [dataFile(data, `${name}/train`)], tested = name): Promise<Trial> => ({
    name,
    model: (await train(files)).model,
    test: await readLines(dataFile(data, `${tested}/test`)),
  });
  yield '## Accuracy';
  const hotels = await trialOf('hotels');
  const others = [await trialOf('airline'), await trialOf('employers'), await trialOf('restaurants')];
  const large = await trialOf('hotels 120k', hotels120k(data), 'hotels');
  yield datasetTable([hotels, large, ...others, await trialOf('examples/hotels.csv, on hotels', [EXAMPLE], 'hotels')]);
  yield '### Hotels, by facet';
  yield facetTable(hotels);
  yield '### Small data';
  yield 'Micro MAE, with the median baseline in brackets: the mean of up to three samples that share no review.';
  yield smallDataTable(data, [hotels, ...others]);
  yield '### Evidence';
  yield evidenceTable(data, hotels.model);
}

import { fileURLToPath } from 'node:url';
import { dataFile, hotels120k, type Review, readLines } from '../data.ts';
import { train } from '../library.ts';
import type { Setting } from '../section.ts';
import { evidenceTable } from './evidence-tables.ts';
import { datasetTable, facetTable, smallDataTable, type Trial } from './rating-tables.ts';
import { unratedTable } from './unrated-tables.ts';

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
  const spanish = await readLines(dataFile(data, 'hotels-es'));
  const half = (parity: number): Review[] => spanish.filter((_, row) => row % 2 === parity);
  const { model } = await train([...(await readLines(dataFile(data, 'hotels/train'))), ...half(0)]);
  const bilingual = [
    { name: 'hotels and half of hotels-es, on the rest', model, test: half(1) },
    { name: 'The same, on hotels', model, test: hotels.test },
  ];
  yield datasetTable([
    hotels,
    large,
    ...others,
    ...bilingual,
    await trialOf('examples/hotels.csv, on hotels', [EXAMPLE], 'hotels'),
  ]);
  yield '### With fewer ratings';
  yield 'Micro MAE / contrast, without the overall facet. The row for 5 reviews is the mean of ten samples.';
  yield unratedTable(data, [hotels, ...others]);
  yield '### Hotels, by facet';
  yield facetTable(hotels);
  yield '### Small data';
  yield 'Micro MAE, with the median baseline in brackets: the mean of up to three samples that share no review.';
  yield smallDataTable(data, [hotels, ...others]);
  yield '### Evidence';
  yield evidenceTable(data, hotels.model, others[2].model, model);
}

import fc from 'fast-check';
import { parseConfig } from '../../shared/config/config.ts';
import { readDataset } from '../../shared/dataset/read-dataset.ts';

const ROOMS = ['filthy', 'shabby', 'plain', 'nice', 'superb'];
const STAFF = ['rude', 'slow', 'average', 'polite', 'wonderful'];

export const reviewText = (rooms, service) => `The room was ${ROOMS[rooms - 1]}. The staff were ${STAFF[service - 1]}.`;

/** Reviews in which one word gives each facet's rating away. `toScale` maps stars out of five to the facets' scale. */
export function madeUpReviews(count, toScale = (stars) => stars) {
  const stars = fc.noBias(fc.integer({ min: 1, max: 5 }));
  return fc.sample(fc.tuple(stars, stars), count).map(([rooms, service], index) => ({
    text: `${reviewText(rooms, service)} We came on day ${index}.`,
    ratings: { overall: toScale(Math.round((rooms + service) / 2)), rooms: toScale(rooms), service: toScale(service) },
  }));
}

export const jsonLines = (reviews) => reviews.map((review) => JSON.stringify(review)).join('\n');

export async function datasetOf(reviews, settings = {}, attachments = []) {
  const config = parseConfig(settings);
  async function* open() {
    yield Buffer.from(jsonLines(reviews));
  }
  const { set, shards } = await readDataset([{ name: 'reviews.jsonl', open }], config);
  return { task: { set, config, attachments }, shards };
}

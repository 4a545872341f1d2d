/** Datasets of many shapes, cut from the hotel reviews. Only their speed means anything. */
import type { Config } from '../../shared/index.ts';
import { detectLanguages } from '../../shared/text/language.ts';
import { facetsOf } from '../accuracy/measures.ts';
import { dataFile, type Review, readLines } from '../data.ts';

export interface Shape {
  name: string;
  reviews: Review[];
  config?: Config;
}

/** None of these names has built-in keywords. */
const UNLISTED =
  `pillow curtain carpet balcony lobby elevator garden towel mirror window kettle fridge lamp sofa terrace
  corridor doorman taxi museum river bridge market square station castle harbour fountain church tower theatre island
  mountain`.split(/\s+/);

export const wordsOf = (text: string): string[] => text.split(/\s+/);

/** Each review, cut or continued with those after it to that many words. */
function withLength(reviews: Review[], count: number, length: number): Review[] {
  return reviews.slice(0, count).map((review, row) => {
    const words: string[] = [];
    for (let next = row; words.length < length; next += count) {
      words.push(...wordsOf(reviews[next % reviews.length].text));
    }
    return { ...review, text: words.slice(0, length).join(' ') };
  });
}

/** Deals each review's own ratings out among the names. */
function withFacets(reviews: Review[], names: string[]): Review[] {
  return reviews.map((review) => {
    const stars = Object.values(review.ratings);
    return { ...review, ratings: Object.fromEntries(names.map((name, at) => [name, stars[at % stars.length]])) };
  });
}

/** All the facets are named in the config, and only those that are `kept` have ratings. */
function withoutRatings(name: string, reviews: Review[], kept: string[]): Shape {
  const unrated = facetsOf(reviews).filter((facet) => !kept.includes(facet));
  return {
    name,
    reviews: reviews.map((review) => ({
      ...review,
      ratings: Object.fromEntries(kept.map((facet) => [facet, review.ratings[facet]])),
    })),
    config: { facets: Object.fromEntries(unrated.map((facet) => [facet, { unrated: true }])) },
  };
}

/** There are few real ones, so each is a pair of those in the commonest other language, with the first's ratings. */
async function inAnotherLanguage(data: string, count: number): Promise<Shape> {
  const mixed = await readLines(dataFile(data, 'hotels/short-and-foreign'));
  const languages = await detectLanguages(mixed.map(({ text }) => text));
  const [real] = [...new Set(languages)]
    .filter((language) => language !== '' && language !== 'en')
    .map((language) => mixed.filter((_, row) => languages[row] === language))
    .sort((a, b) => b.length - a.length);
  const pairs = real.flatMap((second) => real.map((first) => ({ ...first, text: `${first.text} ${second.text}` })));
  return { name: `Another language (${languages[mixed.indexOf(real[0])]})`, reviews: pairs.slice(0, count) };
}

export async function shapesOf(data: string, hotels: Review[]): Promise<Shape[]> {
  const some = hotels.slice(0, 2000);
  return [
    { name: 'Tiny', reviews: hotels.slice(0, 100) },
    { name: 'Middling', reviews: some },
    { name: 'Large', reviews: hotels },
    { name: '20 words each', reviews: withLength(hotels, 12_000, 20) },
    { name: '5,000 words each', reviews: withLength(hotels, 100, 5000) },
    { name: '2 facets', reviews: withFacets(some, ['overall', 'service']) },
    { name: '8 facets with no built-in keywords', reviews: withFacets(some, UNLISTED.slice(0, 8)) },
    { name: '32 such facets', reviews: withFacets(some, UNLISTED) },
    withoutRatings('Overall stars alone', some, ['overall']),
    withoutRatings('No ratings', some, []),
    await inAnotherLanguage(data, 2000),
    { name: '`bayes`', reviews: some, config: { recipe: 'bayes' } },
    { name: '`svr`', reviews: hotels.slice(0, 1000), config: { recipe: 'svr' } },
  ];
}

/** Writes the CSV files in examples/: `npx tsx examples/generator/main.ts`. */
import { writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { seededRandom } from './random.ts';
import { FACETS, type Hotel, writeReview } from './reviews.ts';
import { writeStay } from './story.ts';

const STAYS = 900;
const random = seededRandom(2009);

const hotelsNamed = (names: string[]): Hotel[] =>
  names.map((name, at) => ({
    name,
    quality: 0.85 - (1.7 * at) / (names.length - 1),
    strengths: FACETS.map((facet) => random.normal(facet.name === 'location' ? 0.45 : 0.25)),
  }));

function writeFile(name: string, fields: string[], count: number, rowOf: (row: number) => unknown[]): void {
  const data = Array.from({ length: count }, (_, row) => [`${name[0]}${row + 1}`, ...rowOf(row)]);
  const csv = Papa.unparse({ fields: ['id', 'hotel', ...fields], data }, { newline: '\n' });
  writeFileSync(new URL(`../${name}`, import.meta.url), `${csv}\n`);
}

const rated = ['Imaginary', 'Make-Believe', 'Daydream', 'Fictional', 'Pretend', 'Nonesuch'].flatMap((word) => [
  `The ${word} Grand`,
  `${word} Bay Resort`,
  `${word} Park Hotel`,
  `${word} Station Inn`,
]);
const unrated = ['Storybook Palace', 'Figment House', 'Hotel Hypothetical', 'Tall Tale Lodge', 'Mirage-on-Sea Motel'];

const ratedHotels = hotelsNamed(rated);
writeFile('hotels.csv', ['text', 'overall', ...FACETS.map((facet) => facet.name)], 1_600, () => {
  const hotel = random.pick(ratedHotels);
  const { text, ratings } = writeReview(hotel, random);
  return [hotel.name, text, ...ratings];
});

const unratedHotels = hotelsNamed(unrated);
writeFile('unrated.csv', ['date', 'traveller', 'text'], STAYS, (row) => {
  const hotel = random.pick(unratedHotels);
  const { date, traveller, text } = writeStay(hotel, row / STAYS, random);
  return [hotel.name, date, traveller, text];
});

writeFile('stars.csv', ['date', 'traveller', 'stars', 'text'], STAYS, (row) => {
  const hotel = random.pick(unratedHotels);
  const { date, traveller, stars, text } = writeStay(hotel, row / STAYS, random);
  return [hotel.name, date, traveller, stars, text];
});

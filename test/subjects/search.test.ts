import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE_REVIEWS, TextSample } from '../../shared/subjects/sample.ts';
import { findSubjects } from '../../shared/subjects/search.ts';
import { CAMPSITES, GARAGES_ES, HOTELS } from './reviews.ts';

const namesIn = async (texts, options?) => (await findSubjects(texts, options)).facets.map(({ name }) => name);

test('finds the subjects of a trade that is not built in, and not the item or a town', async () => {
  const names = await namesIn(CAMPSITES);
  expect(names).toEqual(expect.arrayContaining(['pitch', 'warden', 'playground', 'showers', 'electric_hookup']));
  expect(names.filter((name) => /campsite|keswick|time|weather/.test(name))).toEqual([]);
});

test('gives each subject its share, its keywords and a quote, most often mentioned first', async () => {
  const { sampled, facets } = await findSubjects(CAMPSITES);
  expect(sampled).toBe(16);
  expect(facets[0]).toEqual({ name: 'pitch', share: 0.375, keywords: ['pitch', 'pitches'], quote: expect.any(String) });
  for (const { quote, keywords } of facets) {
    expect(CAMPSITES.some((text) => text.includes(quote))).toBe(true);
    expect(keywords.some((keyword) => quote.toLowerCase().includes(keyword))).toBe(true);
  }
  expect(facets.map(({ share }) => share)).toEqual(facets.map(({ share }) => share).sort((a, b) => b - a));
});

test('reads each review in its own language', async () => {
  const names = await namesIn([...CAMPSITES, ...GARAGES_ES]);
  expect(names).toEqual(expect.arrayContaining(['pitch', 'mecánico', 'frenos', 'presupuesto']));
  expect(names).not.toContain('taller');
});

test("offers a trade's topics, and not another's that shares a few words", async () => {
  const names = await namesIn(HOTELS);
  expect(names).toEqual(expect.arrayContaining(['rooms', 'service', 'sleep', 'breakfast', 'parking']));
  expect(names.filter((name) => ['seat', 'career', 'pay', 'culture'].includes(name))).toEqual([]);
});

test('leaves out what the facets that exist cover', async () => {
  const facets = [
    { name: 'Accommodation', keywords: ['room', 'bed'] },
    { name: 'people', keywords: ['staff', 'helpful'] },
  ];
  const names = await namesIn(HOTELS, { facets });
  expect(names).toEqual(expect.arrayContaining(['noise', 'breakfast', 'parking']));
  expect(names.filter((name) => ['rooms', 'service', 'sleep', 'bed', 'staff'].includes(name))).toEqual([]);
});

test('takes subjects from the text alone if the built-in topics are off', async () => {
  const { facets } = await findSubjects(HOTELS, { builtIn: false });
  expect(facets.map(({ name }) => name)).toContain('bed');
  expect(facets.filter(({ topic }) => topic)).toEqual([]);
});

test.each([[[]], [['', '!!!', 'constructor __proto__']], [['Hotellet var mycket bra och rummet är väldigt fint.']]])(
  'finds nothing in %j',
  async (texts) => expect(await namesIn(texts)).toEqual([]),
);

test('depends neither on the order of the reviews nor on copies', async () => {
  const texts = [...CAMPSITES, ...GARAGES_ES];
  const expected = await findSubjects(texts);
  const shuffled = fc.shuffledSubarray([...texts, ...CAMPSITES], { minLength: texts.length + CAMPSITES.length });
  await fc.assert(
    fc.asyncProperty(shuffled, async (order) => {
      expect(await findSubjects(order)).toEqual(expected);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('samples the same texts from many, in whatever order they come', () => {
  const texts = Array.from({ length: 3 * SAMPLE_REVIEWS }, (_, index) => `review ${index}`);
  const sample = new TextSample(texts).texts();
  expect(sample).toHaveLength(SAMPLE_REVIEWS);
  expect(new TextSample(texts.toReversed()).texts()).toEqual(sample);
});

test.each([
  ['stability', 'This app crashes', 'The app is full of bugs', 'A buggy app'],
  ['returns', 'I bought it and sent it back', 'No refund for this product', 'The product has no warranty'],
  ['courier', 'The driver threw my parcel', 'A kind courier', 'The delivery driver got lost'],
  ['fees', 'This bank has high fees', 'My bank charged me twice', 'An overdraft at this bank is dear'],
  ['appointments', 'No appointment with the doctor', 'The clinic lost my booking', 'The dentist rescheduled'],
  ['instructor', 'A great course, well taught', 'The instructor mumbles', 'This course has a fine teacher'],
])('offers the built-in topic %s in its trade', async (topic, ...texts) => {
  expect((await findSubjects(texts)).facets).toContainEqual(expect.objectContaining({ name: topic, topic, share: 1 }));
});

test.each([
  ['fotocamera', (end) => `La fotocamera è molto buona, anche se non è ${end}`, ['nuova', 'la migliore', 'grande']],
  ['werkstatt', (end) => `Die Werkstatt ist sehr gut und wir kommen ${end}`, ['wieder', 'gern', 'bald']],
  ['atelier', (end) => `L'atelier est très bien et nous avons ${end}`, ['aimé', 'ri', 'appris']],
  ['constructor', (end) => `The constructor was very good, and ${end}`, ['quick', 'calm', 'tall']],
])('finds %s in the text, and does not take it for a topic', async (name, write, ends) => {
  const { facets } = await findSubjects(ends.map(write));
  expect(facets).toEqual([{ name, share: 1, keywords: [name], quote: expect.any(String) }]);
});

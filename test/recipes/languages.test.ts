import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { train } from '../../shared/index.ts';
import { wordsOf } from '../../shared/text/scanner.ts';
import { madeUpReviews } from './made-up-reviews.ts';

const stars = fc.noBias(fc.integer({ min: 1, max: 5 }));

/** Model-written: a review from two ratings, with a word for each star. */
const WRITERS = {
  fr: [
    (a, b) => `Nous avons une chambre très ${a}. L'accueil était ${b} pour nous.`,
    'horrible médiocre correcte agréable parfaite',
  ],
  de: [
    (a, b) => `Das Zimmer war ${a} und wir sind weg. Das Personal war auch ${b}.`,
    'furchtbar schlecht okay gut perfekt',
  ],
  ru: [
    (a, b) => `Номер был ${a}, это очень важно. Персонал был ${b}, если что.`,
    'ужасный плохой обычный хороший отличный',
  ],
  zh: [(a, b) => `我们住的房间非常${a}。酒店的服务员态度${b}。`, '糟糕 失望 一般 不错 完美'],
};

function textIn(language, rooms, service) {
  const [write, words] = WRITERS[language];
  return write(words.split(' ')[rooms - 1], words.split(' ')[service - 1]);
}

const reviewsIn = (language, count, ratingsOf = (ratings) => ratings) =>
  fc.sample(fc.tuple(stars, stars), count).map(([rooms, service], at) => ({
    text: `${textIn(language, rooms, service)} ${at}`,
    ratings: ratingsOf({ rooms, service }),
  }));

let trained;
beforeAll(async () => {
  // Nothing beats guessing where every rating is the median.
  const middling = () => ({ rooms: 3, service: 3 });
  trained = await train([
    ...madeUpReviews(300),
    ...reviewsIn('fr', 120),
    ...reviewsIn('ru', 60, middling),
    ...reviewsIn('de', 8),
  ]);
});

test('learns each language that has enough reviews, and reports its count and error', () => {
  const [en, fr, ru, ...others] = trained.report.languages;
  expect([en, fr, ru, others]).toMatchObject([
    { language: 'en', reviews: 300, rated: true },
    { language: 'fr', reviews: 120, rated: true },
    { language: 'ru', reviews: 60, rated: false },
    [],
  ]);
  expect(fr.error).toBeLessThan(fr.baseline / 2);
  expect(trained.dataset.skipped).toMatchObject([{ reason: 'other-language', count: 8 }]);
});

test('a French review is read with French keywords and negators', async () => {
  const text = "La chambre était très propre et spacieuse, mais l'accueil n'était pas aimable du tout.";
  const [{ facets }] = await trained.model.rate([{ text }], { evidence: 1 });
  expect([Math.sign(facets.rooms.sentiment), Math.sign(facets.service.sentiment)]).toEqual([1, -1]);
  expect(facets.service.evidence[0].text).toMatch(/^mais l'accueil/);
});

test('a text too short to show its language is read by the lexicon that knows it', async () => {
  expect((await trained.model.rate([{ text: 'Chambre sale' }]))[0].facets.rooms.sentiment).toBeLessThan(-0.3);
});

test.each([
  ['de', /German.*reads English, French\..*more rated reviews in German/],
  ['ru', /Russian/],
])('%s is declined by name, with the mend', async (language, message) => {
  const [{ error }] = await trained.model.rate([{ text: textIn(language, 1, 1) }]);
  expect(error).toEqual({ code: 'other-language', message: expect.stringMatching(message) });
});

test('a list of languages restricts the dataset, and each is rated', async () => {
  const reviews = [...madeUpReviews(60), ...reviewsIn('fr', 40), ...reviewsIn('de', 8)];
  const { model } = await train(reviews, { config: { language: ['de', 'fr'] } });
  expect([model.languages, model.report.reviews]).toEqual([['fr', 'de'], 48]);
});

test('with no ratings, the languages that have a lexicon are rated', async () => {
  const reviews = [...madeUpReviews(40), ...reviewsIn('de', 12), ...reviewsIn('ru', 10)].map(({ text }) => ({ text }));
  const { model } = await train(reviews, { facets: ['Zimmer', 'service'] });
  const [{ facets }] = await model.rate([
    { text: 'Das Zimmer war sehr schmutzig, aber das Personal war sehr freundlich.' },
  ]);
  expect(model.languages).toEqual(['en', 'de']);
  expect(facets.service.rating - facets.Zimmer.rating).toBeGreaterThanOrEqual(2);
});

test('Chinese is learned by its words, and a keyword is found within a longer word', async () => {
  const keywords = { replace: { rooms: ['房间'], service: ['服务'] } };
  const { model } = await train(reviewsIn('zh', 300), { config: { keywords } });
  const [{ facets }] = await model.rate([{ text: textIn('zh', 5, 1) }], { evidence: 1 });
  expect([facets.rooms.rating, facets.service.rating]).toEqual([5, 1]);
  expect(facets.service.evidence[0].text).toBe('酒店的服务员态度糟糕。');
});

test("a stored model's scanner settings still give its words", () => {
  expect(wordsOf("房间干净 l'hôtel", { segments: false, elisions: [] })).toEqual(['房', '间', '干', '净', 'lhôtel']);
});

import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { isOverall } from '../../shared/text/facet-names.ts';
import { KeywordMatcher } from '../../shared/text/keyword-matcher.ts';
import { seedKeywords } from '../../shared/text/keywords.ts';
import { TOPIC_IDS } from '../../shared/text/languages/topic-ids.ts';
import { Scanner, wordsOf } from '../../shared/text/scanner.ts';
import { Vocabulary } from '../../shared/text/vocabulary.ts';

const seedsFor = (name, keywords = {}) => seedKeywords([name], parseConfig({ keywords }).keywords)[0];

test.each([
  ['Food&Beverages', 'meal*'],
  ['staff_service_rating', 'waiter*'],
  ['CabinStaffService', 'crew*'],
  ['Ground Service', 'baggage'],
  ['SeatComfort', 'legroom'],
  ['score_work_life_balance', 'overtime'],
  ['Culture & Values', 'morale'],
  ['ValueForMoney', 'overpriced'],
  ['Check in / front desk', 'front desk'],
  ['Business service (e.g., internet access)', 'printer*'],
  ['comp_benefits', 'salar*'],
  ['BATTERY LIFE', 'charg*'],
])('%s has the keyword %s', (name, keyword) => {
  expect(seedsFor(name).keywords).toContain(keyword);
});

test("a topic's id, as a facet's name, finds that topic", () => {
  expect(TOPIC_IDS.map((id) => seedsFor(id).topic)).toEqual(TOPIC_IDS);
});

test('any other facet starts from the words of its name', () => {
  expect(seedsFor('HopAromasRating')).toEqual({ keywords: ['hop', 'aroma*'], complete: false, configured: [] });
  expect(seedsFor('cleanliness', { builtIn: false })).toEqual({
    keywords: ['clean*'],
    complete: false,
    configured: [],
  });
});

test('the config adds or replaces keywords, for facets that exist', () => {
  expect(seedsFor('rooms', { add: { rooms: ['yurt*'] } }).keywords).toEqual(expect.arrayContaining(['bed', 'yurt*']));
  expect(seedsFor('rooms', { replace: { rooms: ['yurt*'] } })).toEqual({
    keywords: ['yurt*'],
    complete: true,
    topic: 'rooms',
    configured: ['yurt*'],
  });
  expect(() => seedsFor('rooms', { add: { romos: ['yurt'] } })).toThrow(/"romos", but the facets are: rooms/);
  expect(() => seedsFor('rooms', { add: { rooms: ['*a*a*a*'] } })).toThrow(/three \* at most/);
});

test('knows the overall facet by its usual names', () => {
  expect(
    ['overall', 'OverallRating', 'stars', 'Rating', 'total_score', 'rooms', 'overall food'].map(isOverall),
  ).toEqual([true, true, true, true, true, false, false]);
});

test.each([
  ['The Front-Desk was slow', 0b001],
  ['The front. Desk was slow', 0],
  ['They disembarked in the front', 0b010],
  ['A ten minutes’ walk, for $5', 0b110],
  ['Value for the money at the CAFÉ', 0b001],
  ['Value for money', 0b100],
  ['a.b constructor', 0],
])('%s matches alike whether its words are known or not', (text, facets) => {
  const keywords = [
    ['front desk', 'Café'],
    ['*embark*', 'min* walk'],
    ['$', 'value for money'],
  ];
  for (const words of [[], wordsOf(text)]) {
    const scanner = new Scanner(new Vocabulary(words));
    const matcher = new KeywordMatcher(keywords, words.length);
    scanner.scan(text);
    // The second time, it answers from what it has kept.
    const found = [0, 1].map(() => matcher.facetsIn(scanner, 0, scanner.sentenceStarts[1]));
    expect(found).toEqual([facets, facets]);
  }
});

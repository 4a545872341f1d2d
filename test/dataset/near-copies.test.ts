import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldKeysOf, sketchTexts } from '../../shared/dataset/near-copies.ts';
import { textKeyOf } from '../../shared/reviews/text-key.ts';
import { makeReviews } from '../flow/reviews.ts';

/** Each text's fold key, in the order given. */
function keysOf(texts: string[]) {
  const textKeys = texts.map(textKeyOf);
  const entries = Int32Array.from(texts.keys()).sort((a, b) => textKeys[a] - textKeys[b]);
  const sorted = Float64Array.from(entries, (entry) => textKeys[entry]);
  const foldKeys = foldKeysOf(sorted, entries, sketchTexts(texts));
  return texts.map((_, index) => foldKeys[entries.indexOf(index)]);
}

const textsOf = (word, space) =>
  fc
    .sample(fc.array(word, { minLength: 60, maxLength: 60 }), { numRuns: 200, seed: 1, unbiased: true })
    .map((words) => words.join(space));
const SPACED = textsOf(
  fc.nat(500).map((number) => `w${number.toString(36)}`),
  ' ',
);
const UNSPACED = textsOf(
  fc.nat(500).map((number) => String.fromCharCode(0x4e00 + number)),
  '',
);

test.each([
  ['a prefix', SPACED, (text) => `Trip Verified | ${text}`],
  ['a prefix and a suffix', SPACED, (text) => `Verified: ${text} Read more`],
  ['other case and punctuation', SPACED, (text) => text.toUpperCase().replaceAll(' ', ', ')],
  ['its end cut off', SPACED, (text) => `${text.slice(0, -20)}…`],
  ['a word changed', SPACED, (text) => text.split(' ').with(30, 'other').join(' ')],
  ['a prefix, in a script with no spaces', UNSPACED, (text) => `已验证:${text}`],
])("a copy with %s has its original's key, and no other text has", (_, texts, copy) => {
  const keys = keysOf([...texts, ...texts.map(copy)]);
  expect(keys.slice(texts.length)).toEqual(keys.slice(0, texts.length));
  expect(new Set(keys).size).toBe(texts.length);
});

test('texts that share only a footer stay apart', () => {
  const texts = SPACED.map((text) => `${text} This review was collected as part of a promotion.`);
  expect(new Set(keysOf(texts)).size).toBe(texts.length);
});

test('texts from one template leave groups enough for every fold, in any order', () => {
  const texts = makeReviews(300).map(({ text }) => text);
  const keys = keysOf(texts);
  expect(new Set(keys).size).toBeGreaterThanOrEqual(25);
  expect(keysOf(texts.toReversed()).toReversed()).toEqual(keys);
});

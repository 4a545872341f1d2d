import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reviewIdentifier } from '../../shared/reviews/review.ts';
import { keyOf, textKeyOf } from '../../shared/reviews/text-key.ts';
import { Scanner } from '../../shared/text/scanner.ts';
import { jsonLines, reviewText, textsOf, trainingData } from './files.ts';

describe('identity', () => {
  const identities = (reviews) => reviews.map(reviewIdentifier());
  const distinct = (...files) => new Set(files.flatMap(identities)).size;
  const [long, other, great] = [{ text: reviewText(1) }, { text: reviewText(2) }, { text: 'Great' }];

  test.each([
    ['an item', { item: 'Ritz' }, { item: 'Savoy' }, 2],
    ['the case and spacing of an item', { item: 'The  Ritz' }, { item: 'the ritz' }, 1],
    ['a date', { date: '2024-01-02' }, { date: '2024-01-03' }, 2],
    ['an id', { id: 'a7' }, { id: 'b9' }, 2],
    ['a row number', { id: 3 }, { id: '41' }, 1],
    ['the text, under one id', { id: 'a7' }, { id: 'a7', ...other }, 2],
    ['line ends', { text: `${long.text}\nBye` }, { text: `${long.text}\r\n\r\nBye ` }, 1],
  ])('two rows that differ in %s', (_, first, second, count) => {
    expect(distinct([first, second].map((fields) => ({ ...long, ...fields })))).toBe(count);
  });

  test('two people who write "Great" are two reviews, unless they share an id', () => {
    expect(distinct([great, great, long, great])).toBe(4);
    expect(distinct([great, great].map((review) => ({ ...review, id: 'a7' })))).toBe(1);
  });

  test('an export that is pasted under itself adds no review', () => {
    expect(distinct(Array.from({ length: 28 }, () => [long, great, great, other]).flat())).toBe(4);
  });

  test('an export that is read again with later reviews keeps its identities', () => {
    const reviews = fc.array(fc.constantFrom(long, other, great, { text: 'Bad' }));
    fc.assert(
      fc.property(reviews, reviews, (first, later) => {
        expect(identities([...first, ...later]).slice(0, first.length)).toEqual(identities(first));
      }),
    );
  });
});

describe('the text that trains', () => {
  const filler = Array.from({ length: 12 }, (_, n) => ({ text: reviewText(n), overall: 1 + (n % 5) }));
  const trained = async (...files) => {
    const contents = files.map((records) => jsonLines([...records, ...filler]));
    const { texts } = await trainingData(contents, { language: 'any' });
    return texts.filter((text) => text.startsWith('Stay'));
  };

  function scan(text) {
    const scanner = new Scanner();
    scanner.scan(text);
    const words = Array.from({ length: scanner.tokenCount }, (_, token) => scanner.word(token));
    return [words, scanner.sentenceStarts.slice(0, scanner.sentenceCount), scanner.firstParagraph];
  }

  test('has the words, sentences and paragraphs of the text that is rated', async () => {
    const piece = fc.constantFrom('room', 'cafe\u0301', 'café', '<br>', '&amp;', '\r\n', '\n\n', ...' .!\t\n\r\u00a0');
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => `Stay${pieces.join('')}`);
    const property = fc.asyncProperty(text, fc.option(text), async (pros, cons) => {
      const record = { pros, cons: cons?.replace('Stay', 'But'), overall: 3 };
      const [rated] = await textsOf(jsonLines([record]));
      const { texts } = await trainingData(
        jsonLines([record, ...filler.map(({ text, overall }) => ({ pros: text, overall }))]),
        { language: 'any' },
      );
      expect(scan(texts.find((one) => one.startsWith('Stay')))).toEqual(scan(rated));
    });
    await fc.assert(property, { numRuns: 100 });
  });

  test('does not depend on which file comes first, where copies differ in their blank lines', async () => {
    const files = ['Stay\na\nb', 'Stay\n\na\nb', 'Stay\na\n\nb'].map((text) => [{ text, overall: 3 }]);
    const texts = await trained(...files);
    expect(texts).toEqual([expect.stringContaining('\n\n')]);
    expect(await trained(...files.toReversed())).toEqual(texts);
  });

  test('has the key under which stored predictions know it', () => {
    expect(textKeyOf(' Good \r\n\r\n\r\nBad\u00a0bed')).toBe(keyOf('Good\nBad bed'));
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PairTable, UNKNOWN } from '../../shared/text/pair-table.ts';
import { Scanner, wordsOf } from '../../shared/text/scanner.ts';
import { Vocabulary } from '../../shared/text/vocabulary.ts';

function spansOf(text) {
  const scanner = new Scanner();
  scanner.scan(text);
  const { sentenceStarts, sentenceCount } = scanner;
  return Array.from({ length: sentenceCount }, (_, at) => scanner.span(sentenceStarts[at], sentenceStarts[at + 1]));
}
const sentencesOf = (text) => spansOf(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["Wasn't CLEAN, wasn’t cheap: $90!", 'wasnt clean , wasnt cheap $ 90 !'],
  ['Habitación pequeña, TRÈS bruyante', 'habitación pequeña , très bruyante'],
  ['Cafe\u0301 cre\u0300me', 'café crème'],
  ['ΟΔΟΣ οδος Чисто', 'οδοσ οδοσ чисто'],
  ['Don&#39;t go<br />B&amp;B caf&eacute; <b>nice</b>', 'dont go b b café nice'],
  ['5 < 6 & love it ❤️😀', '5 6 love it ❤ 😀'],
  ['房间干净，服务不错', '房间 干净 服务 不错'],
  ['部屋が汚い', '部屋 が 汚い'],
  ['wifiห้องพักสะอาด', 'wifi ห้อง พัก สะอาด'],
  ['방이 깨끗해요'.normalize('NFD'), '방이 깨끗해요'],
  ["L'hôtel qu’on aime, dell'albergo", 'l hôtel qu on aime , dell albergo'],
  [`fine ${'x'.repeat(100_000)} hotel`, 'fine hotel'],
])('reads the words of text %#', (text, words) => {
  expect(wordsOf(text).join(' ')).toBe(words);
});

test.each([
  [['Great view!!!', 'Would we return?', '"Yes."']],
  [['Mr. Li gave it 4.5 stars at 8 a.m. on hotels.com.', 'Fine.']],
  [['¡Qué bien!', 'Volveremos…']],
])('keeps each sentence whole: %s', (sentences) => {
  expect(sentencesOf(sentences.join(' '))).toEqual(sentences);
});

test('ends a sentence at a line break, an HTML break, or a full stop with no space after it', () => {
  expect(sentencesOf('Title\r\nOne<br>Two.Three')).toEqual(['Title', 'One', 'Two.', 'Three']);
});

test.each([
  ['Good pay\n\nLong hours', 2],
  ['\n\nGood pay\r\n \r\nLong hours\n\nAdvice', 2],
  ['Good pay\nLong hours\n\n', 0],
])('finds the first paragraph of %j', (text, tokens) => {
  const scanner = new Scanner();
  scanner.scan(text);
  expect(scanner.firstParagraph).toBe(tokens);
});

const pieces = ['a', 'É', ' ', '.', '!', '"', '(', "'", '\n', '&amp;', '&#39;', '<br>', '😀', '\u0301', '\u00ad', '7'];
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
);

test('sentences lie in order within the text, and never overlap or split a character', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      let last = 0;
      for (const { start, end } of spansOf(text)) {
        expect([start >= last, end > start, end <= text.length]).toEqual([true, true, true]);
        expect(text.slice(start, end).isWellFormed()).toBe(true);
        last = end;
      }
    }),
    { numRuns: 2000 },
  );
});

test('a vocabulary made from the words of a scan gives the same ids again', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const learner = new Scanner();
      learner.scan(text);
      const reader = new Scanner(new Vocabulary(learner.vocabulary.words));
      reader.scan(text);
      expect(reader.ids.slice(0, reader.tokenCount)).toEqual(learner.ids.slice(0, learner.tokenCount));
    }),
    { numRuns: 2000 },
  );
});

test('a scanner with a vocabulary learns nothing', () => {
  const scanner = new Scanner(new Vocabulary(['room']));
  scanner.scan('Room constructor');
  expect([...scanner.ids.slice(0, 2), scanner.word(1)]).toEqual([0, UNKNOWN, 'constructor']);
  expect(scanner.vocabulary.words).toEqual(['room']);
});

test('a pair table numbers pairs as a Map would', () => {
  const number = fc.oneof(fc.integer(), fc.nat(5));
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number), { maxLength: 300, size: 'max' }), (pairs) => {
      const distinct = [...new Set(pairs.map(String))];
      const ids = pairs.map((pair) => distinct.indexOf(String(pair)));
      const table = new PairTable();
      expect(pairs.map((pair) => table.add(...pair))).toEqual(ids);
      const copy = PairTable.of(table.pairs());
      expect(pairs.map((pair) => copy.find(...pair))).toEqual(ids);
    }),
  );
});

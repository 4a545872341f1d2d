import { expect, test } from 'vitest';
import { Clauses } from '../../shared/text/clauses.ts';
import { KeywordMatcher } from '../../shared/text/keyword-matcher.ts';
import { ENGLISH_GRAMMAR } from '../../shared/text/languages/en/grammar.ts';
import { Scanner } from '../../shared/text/scanner.ts';
import { Vocabulary } from '../../shared/text/vocabulary.ts';

test.each([
  [{ 'Great room': 1, 'but rude staff.': 2 }],
  [{ 'The room was fine,': 1, 'although the pool was always closed.': 0, 'But the staff helped.': 2 }],
  [{ 'A small but clean room.': 1 }],
  [{ 'The staff were friendly but very slow.': 2 }],
  [{ 'The room was quiet though, right at the back of the house.': 1 }],
  [{ 'The room was quiet,': 1, 'though, to be fair, the staff were loud.': 2 }],
  [{ 'We liked the staff but room': 3 }],
])('splits only where each side stands alone: %j', (expected) => {
  const text = Object.keys(expected).join(' ');
  const vocabulary = new Vocabulary([...ENGLISH_GRAMMAR.contrasts, ',']);
  const scanner = new Scanner(vocabulary);
  const clauses = new Clauses(
    vocabulary,
    new KeywordMatcher([['room'], ['staff']], vocabulary.words.length),
    0,
    ENGLISH_GRAMMAR,
  );
  scanner.scan(text);
  clauses.split(scanner);
  const found = Array.from({ length: clauses.count }, (_, at) => {
    const { start, end } = scanner.span(clauses.starts[at], clauses.starts[at + 1]);
    return [text.slice(start, end), clauses.facets[at]];
  });
  expect(found).toEqual(Object.entries(expected));
});

/** What can be asked of a column's name and cells. `column-clues.ts` says what each answer is worth. */
import type { Column } from './column-profile.ts';
import { isDate } from './dates.ts';
import { anyOf, isSentence } from './headers.ts';
import { isRating, readThumb } from './rating-cell.ts';

export type Test = (column: Column) => boolean;

function matching(field: 'key' | 'words', pattern: string): Test {
  const expression = new RegExp(pattern);
  return (column) => expression.test(column[field]);
}

/** Each takes words or patterns, parted by white space. `is` takes the whole name, without its spaces. */
export const is = (names: string): Test => matching('key', `^${anyOf(names)}$`);
export const has = (words: string): Test => matching('words', `(?:^| )${anyOf(words)}\\d*(?: |$)`);
export const endsIn = (words: string): Test => matching('words', `(?:^| )${anyOf(words)}$`);
export const beside =
  (...keys: string[]): Test =>
  (column) =>
    keys.some((key) => column.neighbours.has(key));
export const not =
  (test: Test): Test =>
  (column) =>
    !test(column);

/** Whether at least a share of the cells pass a check. Never so with no cells. */
function mostly(check: (cell: string) => boolean, share = 0.6): Test {
  const answers = new WeakMap<string[], boolean>();
  function ask(cells: string[]): boolean {
    let failures = 0;
    return cells.length > 0 && cells.every((cell) => check(cell) || ++failures / cells.length <= 1 - share + 1e-9);
  }
  return ({ cells }) => {
    if (!answers.has(cells)) answers.set(cells, ask(cells));
    return answers.get(cells) === true;
  };
}
const like = (pattern: RegExp, share?: number): Test => mostly((cell) => pattern.test(cell.slice(0, 200)), share);

export const question: Test = (column) => column.question !== undefined;
export const empty: Test = ({ counts }) => counts.filled === 0;
export const sparse: Test = ({ counts }) => counts.filled < 0.9 * counts.rows;
export const constant: Test = ({ counts }) => counts.filled > 1 && counts.distinct === 1;
/** Whether each value stands in so many rows, on average. */
export const repeats =
  (times: number): Test =>
  (column) =>
    constant(column) || (!empty(column) && column.counts.filled >= times * column.counts.distinct);
export const valuesUpTo =
  (most: number): Test =>
  ({ counts }) =>
    counts.distinct <= most;

const hasWords = (cell: string): boolean => /\p{L}/u.test(cell) && !isRating(cell);
const isShort = (cell: string): boolean => cell.length <= 80 && !(isSentence(cell) && /[.!?。]$/.test(cell));

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
let countryNames: Set<string | undefined> | undefined;

function isCountry(cell: string): boolean {
  if (!countryNames) {
    const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
    countryNames = new Set(LETTERS.flatMap((first) => LETTERS.map((second) => regions.of(first + second))));
  }
  return countryNames.has(cell);
}

export const countries = mostly((cell) => hasWords(cell) && isCountry(cell));
export const ratings = mostly(isRating, 0.5);
export const thumbs = mostly((cell) => readThumb(cell) !== undefined, 0.95);
export const numbers = like(/^[\d.]+$/);
export const dates = mostly(isDate, 0.8);
export const words = mostly((cell) => hasWords(cell) && readThumb(cell) === undefined, 0.3);
export const sentences = mostly(isSentence, 0.501);
export const short = mostly(isShort, 0.9);
export const labels = mostly((cell) => isShort(cell) && hasWords(cell), 0.9);
export const opaque = like(/^(?=\S*\d)[\w:=+/-]+$/);
export const contacts = like(/\S@\S|:\/\/|^www\.|^\d+(?:\.\d+){3}$|^\+?[\d ()-]{9,}$/, 0.1);
export const fullNames = like(/^\p{Lu}[\p{L}'-]*\.?,?(?: \p{Lu}[\p{L}'-]*\.?){1,2}$/u);
export const venues = like(
  new RegExp(
    `\\b${anyOf(`hotel inn resort lodge hostel restaurante? ristorante trattoria caf[eé]? bistro grill pizzeria bakery diner
      store shop branch clinic salon airlines airways inc ltd llc gmbh`)}\\b|^[a-z]{2,3}\\.\\w+\\.[\\w.]+$`,
    'i',
  ),
  0.4,
);

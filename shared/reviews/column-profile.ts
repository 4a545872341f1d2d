/** All that is known of a column before it has a role: its name, and its cells in the file's first rows. */
import { cellText } from './formats/row.ts';
import { anyOf, isSentence, squash, wordsOf } from './headers.ts';
import { type Question, questionIn } from './questions.ts';
import type { Table } from './table.ts';

export interface Column {
  index: number;
  header: string;
  /** The header without the keys that only wrap a value: `attributes/rating` is `rating`. */
  path: string;
  question?: Question;
  /** The words of the path, or of the question's subject, parted by spaces. */
  words: string;
  /** The same, squashed. */
  key: string;
  /** Up to `TESTED_CELLS` of the cells that are not blank, evenly spread. */
  cells: string[];
  /** How many cells are not blank, how many different ones there are, and how many rows. */
  counts: { filled: number; distinct: number; rows: number };
  /** The keys of all the file's columns. */
  neighbours: Set<string>;
}

const TESTED_CELLS = 100;
const OUTER_WRAPPER = new RegExp(
  `^(?:${anyOf('attributes node fields properties payload data _source im')}[/.:])+(?=.)`,
  'i',
);
const INNER_WRAPPER = new RegExp(
  `(?<=.)[/.]${anyOf('label text #text rendered \\$\\w+ (?:string|integer|double|timestamp)Value [SN] value ratingValue')}$`,
);
/** In `ratings/value` and `detailedRating/value`, it is value for money. */
const VALUE_FOR_MONEY = /(?:ratings|scores|aspects|facets|(?:detailed|sub).?rating)[/.]value$/i;

const parentOf = (header: string): string => header.slice(0, header.search(/[/.]/) + 1);

/** A key that holds most of a record, its text included, is an envelope whatever its name. */
function findEnvelope(headers: string[], cells: string[][]): string {
  const parents = headers.map(parentOf);
  const holdsMost = (parent: string): boolean =>
    parents.filter((other) => other === parent).length > headers.length / 2;
  const isProse = (column: number): boolean => cells[column].filter(isSentence).length > cells[column].length / 2;
  return parents.find((parent, column) => parent && headers.length > 2 && isProse(column) && holdsMost(parent)) ?? '';
}

function unwrap(header: string, envelope: string, headers: string[]): string {
  const inner = header.replace(OUTER_WRAPPER, '');
  const path = inner === header && header.startsWith(envelope) ? header.slice(envelope.length) : inner;
  // `rating/value` is a facet too, if `rating/service` is one.
  const hasFacets = (): boolean => headers.includes(header.replace(/value$/, 'service'));
  const isFacet = path.endsWith('value') && (VALUE_FOR_MONEY.test(path) || hasFacets());
  return isFacet || /(?:^|[/.])ratings[/.][^/.]+$/i.test(path) ? path : path.replace(INNER_WRAPPER, '');
}

export function profileColumns({ headers, sample }: Table): Column[] {
  const filled = headers.map((_, index) => sample.map((row) => cellText(row.cells[index]).trim()).filter(Boolean));
  const tested = filled.map((cells) => cells.filter((_, at) => at % Math.ceil(cells.length / TESTED_CELLS) === 0));
  const envelope = findEnvelope(headers, tested);
  const neighbours = new Set<string>();
  return headers.map((header, index) => {
    const path = unwrap(header.trim(), envelope, headers);
    const question = /(?:^|[/.])ratings[/.]/i.test(path) ? undefined : questionIn(path);
    const words = (question?.subject ?? wordsOf(path)).join(' ');
    const key = squash(words);
    neighbours.add(key);
    const counts = { filled: filled[index].length, distinct: new Set(filled[index]).size, rows: sample.length };
    return { index, header, path, question, words, key, cells: tested[index], counts, neighbours };
  });
}

import { pipeline } from 'node:stream/promises';
import type { Figures } from '../../shared/insights/schemas/figures.ts';
import { toJson } from '../../shared/results/control-characters.ts';
import { BYTE_ORDER_MARK, csvLines } from '../../shared/results/result-csv.ts';
import { printJson } from '../terminal.ts';
import type { QuestionFlags } from './question.ts';

type Pages<Entry> = Iterable<Entry[]> | AsyncIterable<Entry[]>;

export const print = (pieces: Iterable<string> | AsyncIterable<string>): Promise<void> =>
  pipeline(pieces, process.stdout, { end: false });

/** An entry a line, in pieces, since a long list is longer than a string can be. */
export async function* jsonList(pages: Pages<unknown>): AsyncGenerator<string> {
  let start = '[';
  for await (const page of pages) {
    if (page.length === 0) continue;
    yield `${start}\n${page.map((entry) => toJson(entry)).join(',\n')}`;
    start = ',';
  }
  yield start === '[' ? '[]' : '\n]';
}

export async function* csvTable<Entry>(
  header: string[],
  pages: Pages<Entry>,
  rowsOf: (entry: Entry) => unknown[][],
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([header]);
  for await (const page of pages) yield csvLines(page.flatMap(rowsOf));
}

export const FIGURE_COLUMNS = ['reviews', 'mean', 'low', 'high', 'mentions', 'praise', 'complaints', 'caveat'];

/** A spreadsheet would chart the mean of a facet that nobody spoke of like any other, so its cells are left empty. */
export function figureCells({ reviews, mean, interval, mentions, praise, complaints, caveat }: Figures): unknown[] {
  const rating = caveat === 'unmentioned' ? ['', '', ''] : [mean, interval.low, interval.high];
  return [reviews, ...rating, mentions, praise, complaints, caveat];
}

/** Prints a short answer in the format that was asked for. `table` has the header first. */
export async function printAnswer(
  flags: QuestionFlags,
  answer: object,
  table: unknown[][],
  text: string,
): Promise<void> {
  if (flags.json) printJson(answer);
  else await print(flags.csv ? [BYTE_ORDER_MARK, csvLines(table)] : [text, '\n']);
}

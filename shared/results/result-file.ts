/** A file of results is a header and then any number of runs of rows, which can be written apart and joined. */

import type { Result } from '../model/result.ts';
import type { Facet } from '../reviews/facet.ts';
import type { ReviewRow, Reviews } from '../reviews/review-reader.ts';
import { type CsvLayout, csvHeader, csvRows } from './result-csv.ts';
import { ResultWriter } from './result-writer.ts';

/** Plain data, so that it can be sent to a worker or stored between steps. */
export type ResultLayout = { format: 'jsonl' } | ({ format: 'csv' } & CsvLayout);

export const isTable = ({ format }: Reviews): boolean => format === 'csv' || format === 'xlsx';

export function resultLayout(
  format: ResultLayout['format'],
  input: Reviews,
  facets: Facet[],
  evidence = false,
): ResultLayout {
  if (format === 'jsonl') return { format };
  // Semicolons are kept, since a spreadsheet that writes them does not split at commas.
  const delimiter = input.delimiter === ';' ? ';' : ',';
  const keys = isTable(input) ? undefined : input.headers;
  return { format, delimiter, headers: [...input.headers], keys, facets, evidence };
}

/** The rows without what the layout will not write, which makes them cheaper to send and to store. */
export const trimRows = <Row extends ReviewRow>(rows: Row[], { format }: ResultLayout): Row[] =>
  format === 'csv' ? rows : rows.map((row) => ({ ...row, cells: [] }));

export const resultHeader = (layout: ResultLayout): Uint8Array =>
  Buffer.from(layout.format === 'csv' ? csvHeader(layout) : '');

export function resultRows(rows: ReviewRow[], results: Result[], layout: ResultLayout): Uint8Array {
  if (layout.format === 'csv') return Buffer.from(csvRows(rows, results, layout));
  const writer = new ResultWriter(results.length);
  for (const result of results) {
    writer.result(result);
    writer.text('\n');
  }
  return writer.bytes;
}

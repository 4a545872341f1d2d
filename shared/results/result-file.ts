/** A file of results is made of runs of rows, which can be written apart and then joined. */
import type { Result } from '../model/result.ts';
import type { Facet } from '../reviews/facet.ts';
import type { ReviewRow, Reviews } from '../reviews/review-reader.ts';
import { csvHeader, csvRows } from './result-csv.ts';
import type { ResultFormat } from './result-formats.ts';
import { type TableLayout, tableRows } from './result-table.ts';
import { ResultWriter } from './result-writer.ts';

/** Plain data, so that it can be sent to a worker or stored between steps. */
export type ResultLayout = { format: 'jsonl' } | ({ format: 'csv' | 'parquet' } & TableLayout);

const isJson = ({ format }: Reviews): boolean => format === 'json' || format === 'jsonl';

/** The format of results that is nearest to the input's. */
export const formatFor = (input: Reviews): ResultFormat =>
  isJson(input) ? 'jsonl' : input.format === 'parquet' ? 'parquet' : 'csv';

export function resultLayout(format: ResultFormat, input: Reviews, facets: Facet[], evidence = false): ResultLayout {
  if (format === 'jsonl') return { format };
  const { headers, delimiter } = input;
  const types = headers.map((header) => input.types?.get(header) ?? 'STRING');
  const keys = isJson(input) || input.format === 'parquet' ? headers : undefined;
  return { format, headers: [...headers], types, inputDelimiter: delimiter, keys, facets, evidence };
}

/** The rows without what the layout will not write, which makes them cheaper to send and to store. */
export const trimRows = <Row extends ReviewRow>(rows: Row[], { format }: ResultLayout): Row[] =>
  format === 'jsonl' ? rows.map((row) => ({ ...row, cells: [] })) : rows;

export function resultRows(rows: ReviewRow[], results: Result[], layout: ResultLayout): Uint8Array {
  if (layout.format === 'csv') return Buffer.from(csvRows(rows, results, layout));
  if (layout.format === 'parquet') return Buffer.from(JSON.stringify(tableRows(rows, results, layout)));
  const writer = new ResultWriter(results.length);
  for (const [index, result] of results.entries()) {
    writer.result(result, rows[index]);
    writer.text('\n');
  }
  return writer.bytes;
}

/** The whole file, from what `resultRows` gave for each run, in order. */
export async function* resultFile(runs: AsyncIterable<Uint8Array>, layout: ResultLayout): AsyncGenerator<Uint8Array> {
  if (layout.format === 'csv') yield Buffer.from(csvHeader(layout));
  yield* layout.format === 'parquet' ? (await import('./result-parquet.ts')).parquetFile(runs, layout) : runs;
}

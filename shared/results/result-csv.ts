/** Results as a table: the user's own columns, then each facet's rating and where it came from, then any error. */
import Papa from 'papaparse';
import type { Result } from '../model/result.ts';
import type { Facet } from '../reviews/facet.ts';
import { type Rating, ratingOf } from '../reviews/review.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';

export interface CsvLayout {
  delimiter: string;
  /** The input's columns. */
  headers: string[];
  /** Only for JSON, where later rows can bring keys that `headers` lacks: all the keys so far. */
  keys?: string[];
  facets: Facet[];
  evidence: boolean;
}

/** Without this mark, Excel takes UTF-8 for the system's own code page. */
export const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run, full-width signs included. A signed number and a lone dash are no formulas. */
const FORMULA = /^(?![-+]\d*(?:[.,]\d+)?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

export function csvLines(table: unknown[][], { delimiter } = { delimiter: ',' }): string {
  return table.length > 0 ? `${Papa.unparse(table, { delimiter, escapeFormulae: FORMULA })}\r\n` : '';
}

export function csvHeader(layout: CsvLayout): string {
  const suffixes = ['rating', 'source', ...(layout.evidence ? ['evidence'] : [])];
  const added = layout.facets.flatMap(({ name }) => suffixes.map((suffix) => `${name}_${suffix}`));
  const names = [...layout.headers];
  const taken = new Set(names.map((name) => name.toLowerCase()));
  for (const wanted of [...(layout.keys ? ['other_fields'] : []), ...added, 'error']) {
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}_${copy}`;
    taken.add(name.toLowerCase());
    names.push(name);
  }
  return BYTE_ORDER_MARK + csvLines([names], layout);
}

function ownCells({ cells }: ReviewRow, { headers, keys }: CsvLayout): unknown[] {
  const own = headers.map((_, column) => cells[column]);
  if (!keys) return own;
  const others = keys.map((key, column) => [key, cells[column]]).slice(headers.length);
  const present = others.filter(([, cell]) => cell !== undefined);
  return [...own, present.length > 0 ? JSON.stringify(Object.fromEntries(present)) : ''];
}

function ratingCells({ scale }: Facet, rating: Rating | undefined): unknown[] {
  return rating ? [scale.labels?.[scale.points.indexOf(rating.value)] ?? rating.value, rating.source] : ['', ''];
}

export function csvRows(rows: ReviewRow[], results: Result[], layout: CsvLayout): string {
  const table = rows.map((row, index) => {
    const result = results[index];
    const cells = ownCells(row, layout);
    for (const [at, facet] of layout.facets.entries()) {
      const predicted = 'facets' in result ? result.facets[facet.name] : undefined;
      const [rating, source] = ratingCells(facet, ratingOf(row, at, predicted?.rating));
      // A spreadsheet that splits at semicolons has a decimal comma, and would take 4.5 for the fourth of May.
      cells.push(
        layout.delimiter === ';' && typeof rating === 'number' ? String(rating).replace('.', ',') : rating,
        source,
      );
      if (layout.evidence) cells.push(predicted?.evidence?.map(({ text }) => text).join('\n'));
    }
    cells.push('error' in result ? `${result.error.code}: ${result.error.message}` : '');
    return cells;
  });
  return csvLines(table, layout);
}

/** Results as a table, for CSV and Parquet: the user's own columns, then each facet's, then those of the whole row. */
import type { FacetResult, Result } from '../model/result.ts';
import type { Facet } from '../reviews/facet.ts';
import { type Cell, type ColumnType, cellText } from '../reviews/formats/row.ts';
import { type Rating, ratingOf } from '../reviews/review.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';

export interface TableLayout {
  /** The input's columns. */
  headers: string[];
  /** What they hold, if the input says. */
  types?: ColumnType[];
  /** The input's, if it is CSV. */
  inputDelimiter?: string;
  /** Only for JSON, where later rows can bring keys that `headers` lacks: all the keys so far. */
  keys?: string[];
  facets: Facet[];
  evidence: boolean;
}

interface FacetOutcome {
  facet: Facet;
  /** The reviewer's own, or else the predicted one. */
  rating?: Rating;
  result?: FacetResult;
}

const labelled = ({ facet: { scale }, rating }: FacetOutcome): Cell =>
  rating && (scale.labels?.[scale.points.indexOf(rating.value)] ?? rating.value);

type Field<Input> = [name: string, type: ColumnType, cell: (input: Input) => Cell];

const FACET_FIELDS: Field<FacetOutcome>[] = [
  ['rating', 'DOUBLE', labelled],
  ['source', 'STRING', ({ rating }) => rating?.source],
  ['score', 'DOUBLE', ({ result }) => result?.score],
  ['mentioned', 'BOOLEAN', ({ result }) => result?.mentioned],
  ['sentiment', 'DOUBLE', ({ result }) => result?.sentiment],
  ['evidence', 'STRING', ({ result }) => result?.evidence?.map(({ text }) => text).join('\n')],
];

const caveatsOf = (facets: Record<string, FacetResult>): string[] =>
  Object.entries(facets).flatMap(([name, { caveat }]) => (caveat ? `${name}: ${caveat}` : []));

const ROW_FIELDS: Field<Result>[] = [
  ['informed_by', 'STRING', (result) => ('facets' in result ? result.informedBy?.join(' ') : undefined)],
  ['caveats', 'STRING', (result) => ('facets' in result && caveatsOf(result.facets).join(', ')) || undefined],
  ['error', 'STRING', (result) => ('error' in result ? `${result.error.code}: ${result.error.message}` : undefined)],
];

const facetFields = ({ evidence }: TableLayout): Field<FacetOutcome>[] =>
  FACET_FIELDS.filter(([name]) => evidence || name !== 'evidence');

/** Returns a function that numbers a name which has been given before, or is among those `taken`. */
export function nameGiver(taken: string[] = []): (wanted: string) => string {
  const given = new Set(taken.map((name) => name.toLowerCase()));
  return (wanted) => {
    let name = wanted;
    for (let copy = 2; given.has(name.toLowerCase()); copy++) name = `${wanted}_${copy}`;
    given.add(name.toLowerCase());
    return name;
  };
}

export function tableColumns(layout: TableLayout): { name: string; type: ColumnType }[] {
  const { headers, types, keys, facets } = layout;
  const added: (readonly [string, ColumnType, ...unknown[]])[] = [
    ...(keys ? [['other_fields', 'STRING'] as const] : []),
    ...facets.flatMap(({ name, scale }) =>
      facetFields(layout).map(
        ([field, type]) => [`${name}_${field}`, scale.labels && field === 'rating' ? 'STRING' : type] as const,
      ),
    ),
    ...ROW_FIELDS,
  ];
  const distinct = nameGiver(headers);
  return [
    ...headers.map((name, column) => ({ name, type: types?.[column] ?? 'STRING' })),
    ...added.map(([name, type]) => ({ name: distinct(name), type })),
  ];
}

function ownCells({ cells, error }: ReviewRow, { headers, keys, inputDelimiter }: TableLayout): Cell[] {
  const own = headers.map((_, column) => cells[column]);
  // The cells that a row has too many stay together in its last column.
  if (error && !keys && cells.length > own.length) {
    own[own.length - 1] = cells
      .slice(own.length - 1)
      .map(cellText)
      .join(inputDelimiter ?? ',');
  }
  if (!keys) return own;
  const others = keys.map((key, column) => [key, cells[column]]).slice(headers.length);
  const present = others.filter(([, cell]) => cell !== undefined);
  return [...own, present.length > 0 ? JSON.stringify(Object.fromEntries(present)) : undefined];
}

export function tableRows(rows: ReviewRow[], results: Result[], layout: TableLayout): Cell[][] {
  const fields = facetFields(layout);
  return rows.map((row, index) => {
    const whole = results[index];
    const cells = ownCells(row, layout);
    for (const [at, facet] of layout.facets.entries()) {
      const result = 'facets' in whole ? whole.facets[facet.name] : undefined;
      const outcome = { facet, result, rating: ratingOf(row, at, result?.rating) };
      for (const [, , cell] of fields) cells.push(cell(outcome));
    }
    for (const [, , cell] of ROW_FIELDS) cells.push(cell(whole));
    return cells;
  });
}

/** A file of the store: rated reviews as Parquet. docs/store.md describes its columns. */
import { createHash } from 'node:crypto';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { snappyCompressor } from 'hysnappy';
import type { Model } from '../../model/model.ts';
import type { Evidence, FacetResult, Result } from '../../model/result.ts';
import { nearestPoint } from '../../reviews/nearest-point.ts';
import { itemKeyOf, ratingOf } from '../../reviews/review.ts';
import type { ReviewRow } from '../../reviews/review-reader.ts';
import { NO_ITEM } from '../schemas/figures.ts';
import { FORMAT, METADATA_KEY, type StoreMetadata } from './format.ts';
import { profileOf } from './profile.ts';

/** How many passages to ask the model for, for each facet of each review. */
export const STORED_EVIDENCE = 4;
/** A file ends at whichever of these it reaches first. One task rates and writes it. */
export const FILE_ROWS = 5000;
export const FILE_CHARACTERS = 8_000_000;
const LONGEST_NAME = 200;

/** A row with its identity, from `reviewIdentifier`. */
export type KeyedRow = ReviewRow & { key: number };

/** A name too long for a page of a ranking, or for a URL, is cut short and still told from every other. */
export function itemNameOf({ item }: ReviewRow): string {
  if (!item) return NO_ITEM;
  if (item.length <= LONGEST_NAME) return item;
  const digest = createHash('sha256').update(item).digest('hex').slice(0, 12);
  return `${[...item.slice(0, LONGEST_NAME)].slice(0, -20).join('')}… ${digest}`;
}

/** Whether a row has a part in figures. One whose text the model cannot read still has the ratings that it gives. */
export const isRated = ({ given }: ReviewRow, result: Result): boolean =>
  'facets' in result || given.some((rating) => rating !== undefined);

type SchemaElement = NonNullable<Parameters<typeof parquetWriteBuffer>[0]['schema']>[number];
type Type = (name: string) => SchemaElement[];

const plain =
  (type: SchemaElement['type'], converted_type?: SchemaElement['converted_type']): Type =>
  (name) => [{ name, type, converted_type, repetition_type: 'OPTIONAL' }];
const [STRING, DATE] = [plain('BYTE_ARRAY', 'UTF8'), plain('INT32', 'DATE')];
const [BOOLEAN, INT, BIGINT, DOUBLE] = [plain('BOOLEAN'), plain('INT32'), plain('INT64'), plain('DOUBLE')];

const STRING_MAP: Type = (name) => [
  { name, converted_type: 'MAP', repetition_type: 'OPTIONAL', num_children: 1 },
  { name: 'key_value', repetition_type: 'REPEATED', num_children: 2 },
  { ...STRING('key')[0], repetition_type: 'REQUIRED' },
  ...STRING('value'),
];

const PASSAGES: Type = (name) => [
  { name, converted_type: 'LIST', repetition_type: 'OPTIONAL', num_children: 1 },
  { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
  { name: 'element', repetition_type: 'REQUIRED', num_children: 3 },
  ...[INT('start'), INT('end'), DOUBLE('sentiment')].flat(),
];

type Column = [name: string, type: Type, cellOf: (row: KeyedRow, facets?: Record<string, FacetResult>) => unknown];

/** The order of the columns is part of the format: queries go by place, so that no facet's name enters their SQL. */
function columnsOf({ facets }: Model, batch: string): Column[] {
  const ofFacets = facets.flatMap(({ name, scale }, at): Column[] => [
    [
      `${name}_rating`,
      DOUBLE,
      (row, results) => {
        const rating = ratingOf(row, at, results?.[name].rating);
        return rating && scale.points[nearestPoint(scale, rating.value)];
      },
    ],
    [`${name}_score`, DOUBLE, (row, results) => ratingOf(row, at, results?.[name].score)?.value],
    [`${name}_source`, STRING, (row, results) => ratingOf(row, at, results?.[name].score)?.source],
    [`${name}_mentioned`, BOOLEAN, (_, results) => results?.[name].mentioned],
    [`${name}_sentiment`, DOUBLE, (_, results) => results?.[name].sentiment],
    [`${name}_passages`, PASSAGES, (_, results): Evidence[] => results?.[name].evidence ?? []],
  ]);
  return [
    ['review_key', BIGINT, ({ key }) => BigInt(key)],
    ['batch', STRING, () => batch],
    ['file_row', INT, ({ row }) => row],
    ['id', STRING, ({ id }) => id?.toString()],
    ['id_is_number', BOOLEAN, ({ id }) => typeof id === 'number'],
    ['item', STRING, itemNameOf],
    ['item_key', STRING, (row) => itemKeyOf(itemNameOf(row))],
    ['date', DATE, ({ date }) => (date ? new Date(date) : undefined)],
    ['segments', STRING_MAP, ({ segments = [] }) => new Map(segments)],
    ['text', STRING, ({ text }) => text],
    ...ofFacets,
  ];
}

export interface StoreFileOptions {
  model: Model;
  /** The batch's id, or the name of the file. */
  batch: string;
}

/** Rows that the model could not read are kept too, since a later version may read them. Malformed ones are not. */
export function encodeStoreFile(rows: KeyedRow[], results: Result[], options: StoreFileOptions): Uint8Array {
  const kept = rows.flatMap((row, at) => {
    const result = results[at];
    return row.error ? [] : [{ row, facets: 'facets' in result ? result.facets : undefined }];
  });
  const columns = columnsOf(options.model, options.batch);
  const metadata: StoreMetadata = { format: FORMAT, ...profileOf(options.model) };
  const buffer = parquetWriteBuffer({
    schema: [{ name: 'review', num_children: columns.length }, ...columns.flatMap(([name, type]) => type(name))],
    columnData: columns.map(([name, , cellOf]) => ({
      name,
      data: kept.map(({ row, facets }) => cellOf(row, facets)),
    })),
    kvMetadata: [{ key: METADATA_KEY, value: JSON.stringify(metadata) }],
    // In WebAssembly, and several times as fast as the writer's own.
    compressors: { SNAPPY: snappyCompressor() },
    rowGroupSize: 100_000,
    statistics: false,
  });
  return new Uint8Array(buffer);
}

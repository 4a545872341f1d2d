import { parquetReadObjects } from 'hyparquet';
import type { Facet } from '../../reviews/facet.ts';
import { samePlaceOn } from '../../reviews/nearest-point.ts';
import { bufferOf, damagedFile, readProfile } from './format.ts';
import type { KeyedRow } from './store-file.ts';

const converted = (value: number, from: Facet, to: Facet): number =>
  Number(samePlaceOn(value, from.scale.points, to.scale.points).toFixed(3));

/** The reviews in a file of the store, for another version to rate. Only the reviewers' own ratings come back. */
export async function readStoredRows(bytes: Uint8Array, name: string, facets: Facet[]): Promise<KeyedRow[]> {
  const file = bufferOf(bytes);
  const stored = readProfile(file, name).facets;
  const earlier = facets.map((facet) => stored.find((other) => other.name === facet.name));
  const ratings = stored.flatMap((facet) => [`${facet.name}_score`, `${facet.name}_source`]);
  const columns = ['review_key', 'file_row', 'id', 'id_is_number', 'item', 'date', 'segments', 'text', ...ratings];
  const rows = await parquetReadObjects({ file, columns }).catch((cause: unknown) => {
    throw damagedFile(name, cause);
  });
  return rows.map((row) => ({
    key: Number(row.review_key),
    row: row.file_row,
    id: row.id_is_number ? Number(row.id) : (row.id ?? undefined),
    item: row.item,
    date: row.date?.toISOString().slice(0, 10),
    segments: Object.entries<string>(row.segments ?? {}),
    text: row.text,
    given: earlier.map((facet, at) =>
      facet && row[`${facet.name}_source`] === 'given'
        ? converted(row[`${facet.name}_score`], facet, facets[at])
        : undefined,
    ),
    cells: [],
  }));
}

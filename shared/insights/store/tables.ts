/**
 * The tables that questions read, and the statements that fill them from the store's files.
 *
 * - `loaded` has each row of each file, without its text. A row's `place` is its file's number and its own.
 * - `reviews` has each review once, with its corrections (overrides.ts). Every figure comes from it.
 * - `texts` has the text and passages, by place, of those files that a question has quoted from.
 */
import type { FacetProfile } from './profile.ts';
import { isAmong, joined, type Sql, sql } from './sql.ts';

export const PLACES_A_FILE = 2 ** 24;

/** A facet's columns in `reviews`. `sentiment` is null where the review does not mention it. */
export const scoreOf = (facet: number): Sql => sql`score_${facet}`;
export const isGiven = (facet: number): Sql => sql`given_${facet}`;
export const sentimentOf = (facet: number): Sql => sql`sentiment_${facet}`;

const eachFacet = (facets: FacetProfile[], write: (facet: number) => Sql): Sql => joined([...facets.keys()].map(write));

export interface LocalFile {
  number: number;
  path: string;
}

function fromFiles(files: LocalFile[], facets: FacetProfile[], columns: Sql): Sql {
  const ofFacets = eachFacet(
    facets,
    (at) => sql`rating_${at}, score_${at}, source_${at}, mentioned_${at}, sentiment_${at}, passages_${at}`,
  );
  const numbers = sql`[${joined(files.map(({ number }) => sql`${number}::BIGINT`))}]`;
  return sql`
    SELECT ${numbers}[file_index::BIGINT + 1] * ${PLACES_A_FILE} + file_row_number AS place, ${columns}
    FROM read_parquet(${files.map(({ path }) => path)}, hive_partitioning = false)
      AS file(review_key, batch, file_row, id, id_is_number, item, item_key, date, segments, text, ${ofFacets})`;
}

/** Decimals add up to the same in any order, as floating-point numbers do not. */
export function selectRatings(files: LocalFile[], facets: FacetProfile[]): Sql {
  const ofFacets = eachFacet(
    facets,
    (at) => sql`score_${at}::DECIMAL(9, 3) AS ${scoreOf(at)}, source_${at} = 'given' AS ${isGiven(at)},
      sentiment_${at}::DECIMAL(4, 3) AS ${sentimentOf(at)}`,
  );
  const columns = sql`review_key, item, item_key, date, segments, mentioned_0 IS NOT NULL AS is_read, ${ofFacets}`;
  return fromFiles(files, facets, columns);
}

export function selectTexts(files: LocalFile[], facets: FacetProfile[]): Sql {
  const passages = eachFacet(facets, (at) => sql`passages_${at}`);
  return fromFiles(files, facets, sql`batch, file_row, id, id_is_number, text, [${passages}] AS passages`);
}

export const isInFiles = (numbers: number[]): Sql => isAmong(sql`place // ${PLACES_A_FILE}`, numbers);

/** Of a review's copies, that in the latest file counts, and an item has the spelling of its first review. */
export function selectReviews(numbersInOrder: number[], facets: FacetProfile[]): Sql {
  return sql`
    WITH rated AS NOT MATERIALIZED (
      SELECT loaded.*, position * ${PLACES_A_FILE} + place % ${PLACES_A_FILE} AS arrival
      FROM loaded
      JOIN unnest(${JSON.stringify(numbersInOrder)}::VARCHAR::BIGINT[]) WITH ORDINALITY AS files(number, position)
        ON number = place // ${PLACES_A_FILE}
      WHERE coalesce(${eachFacet(facets, scoreOf)}) IS NOT NULL
    ),
    latest AS (SELECT arg_max(place, arrival) AS place, (count(*) - 1)::INTEGER AS repeats FROM rated GROUP BY review_key),
    items AS (SELECT item_key, arg_min(item, arrival) AS name FROM rated GROUP BY item_key)
    SELECT loaded.* REPLACE (name AS item), repeats FROM loaded JOIN latest USING (place) JOIN items USING (item_key)`;
}

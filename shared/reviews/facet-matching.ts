/** Finds a model's facets among the columns of a file to rate. */
import type { Columns } from './columns.ts';
import type { Facet } from './facet.ts';
import { facetKeyOf } from './facet-headers.ts';
import { squash } from './headers.ts';
import { readRating } from './rating-cell.ts';
import { type RatingColumn, ratingCell } from './rating-columns.ts';
import { itemIn } from './row-fields.ts';
import type { Table } from './table.ts';
import { tellsOfItems } from './tally.ts';

/** Whether the first rows show a column to hold an item's own stars or average, and not the reviewer's rating. */
function describesItem(column: RatingColumn, columns: Columns, { sample }: Table): boolean {
  const pairs = sample.flatMap((row) => {
    const rating = readRating(ratingCell(row.cells, column, false));
    return typeof rating === 'number' ? [[itemIn(row, columns), rating] as const] : [];
  });
  const byItem = new Map(pairs);
  const values = new Set(byItem.values());
  // A file that is sorted by its ratings begins with one value too.
  if (values.size === 1 && Number.isInteger(pairs[0][1])) return false;
  return (
    pairs.every(([item, rating]) => byItem.get(item) === rating) && tellsOfItems(pairs.length - byItem.size, values)
  );
}

/** For each facet, the column that rates it. Of several, as `food` and `food_rating`, the one with the most ratings. */
export function matchColumns(facets: Facet[], columns: Columns, table: Table): (RatingColumn | undefined)[] {
  const { ratings } = columns;
  const sameName = ({ name }: Facet, column: RatingColumn): boolean =>
    [column.name, table.headers[column.column]].some((alias) => squash(alias) === squash(name));
  const isFree = (column: RatingColumn): boolean =>
    !facets.some((facet) => sameName(facet, column)) && !describesItem(column, columns, table);
  const countOf = (column: RatingColumn): number =>
    table.sample.filter(({ cells }) => Number.isInteger(readRating(ratingCell(cells, column, false)))).length;
  return facets.map((facet) => {
    const key = facetKeyOf(facet.name);
    // `Stars` is the model's `overall`, unless the model has several facets that it could be.
    const isOnly = facet.name === 'overall' || facets.filter(({ name }) => facetKeyOf(name) === key).length === 1;
    const named = [
      ratings.filter(({ name }) => name === facet.name),
      ratings.filter((column) => sameName(facet, column)),
      ratings.filter((column) => isOnly && facetKeyOf(column.name) === key && isFree(column)),
    ].find((some) => some.length > 0);
    return named?.sort((a, b) => countOf(b) - countOf(a))[0];
  });
}

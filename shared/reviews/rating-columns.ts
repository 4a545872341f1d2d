/** The columns that may hold ratings, and how to get a row's cell of one. */
import type { ColumnSettings } from '../config/column-settings.ts';
import { LIKELY, scoreOf } from './column-clues.ts';
import type { Column } from './column-profile.ts';
import { type FacetHeader, facetHeader, facetKeyOf } from './facet-headers.ts';
import { type Cell, isBlank } from './formats/row.ts';
import { wordsOf } from './headers.ts';
import { isPersons, type SourcedRating } from './own-output.ts';
import { readThumb } from './rating-cell.ts';

export interface RatingColumn extends FacetHeader {
  column: number;
  isQuestion: boolean;
  /** Whether it says yes or no, up or down. */
  isThumbs: boolean;
  /** Where results in the file rate the same facet. `column` is among them if the user has no column of it. */
  results: { rating: number; source: number }[];
}

/** `columns` are those that have no other role. */
export function findRatingColumns(
  columns: Column[],
  results: SourcedRating[],
  settings: ColumnSettings,
): RatingColumn[] {
  const found = columns.flatMap((column): RatingColumn[] => {
    const facet = facetHeader(column, settings);
    const [isQuestion, isThumbs] = [column.question !== undefined, scoreOf(column, 'thumbs') >= LIKELY];
    return facet ? [{ ...facet, column: column.index, isQuestion, isThumbs, results: [] }] : [];
  });
  // Two questions about one thing keep their whole names.
  const clashing = found.filter(
    (one) => one.isQuestion && found.some((other) => other !== one && other.name === one.name),
  );
  for (const one of clashing.filter(({ namedAs }) => namedAs !== 'declared')) {
    one.name = wordsOf(columns.find(({ index }) => index === one.column)?.path ?? '').join('_');
  }
  for (const { facet, rating, source } of results) {
    const own =
      found.find(({ name }) => name === facet) ?? found.find(({ name }) => facetKeyOf(name) === facetKeyOf(facet));
    const places = { rating: rating.index, source: source.index };
    if (own) own.results.push(places);
    else
      found.push({
        name: facet,
        namedAs: 'declared',
        column: rating.index,
        isQuestion: false,
        isThumbs: false,
        results: [places],
      });
  }
  return found.sort((a, b) => a.column - b.column);
}

export const isResultColumn = ({ column, results }: RatingColumn): boolean => results[0]?.rating === column;

/** What a person gave in a row, if anything. Thumbs come as 1 and 0, unless the facet's scale is of words. */
export function ratingCell(cells: Cell[], rating: RatingColumn, hasLabels: boolean): Cell {
  const own = isResultColumn(rating) ? undefined : cells[rating.column];
  if (rating.results.length === 0 || !isBlank(own))
    return rating.isThumbs && !hasLabels ? (readThumb(own) ?? own) : own;
  const checked = rating.results.findLast(({ source }) => isPersons(cells[source]));
  return checked && cells[checked.rating];
}

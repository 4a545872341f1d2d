/** Finds the columns that facetrate added to a file. Its predictions must never pass for people's ratings. */
import type { Column } from './column-profile.ts';
import { type Cell, cellText } from './formats/row.ts';

/** A facet's rating in a file of results, and the column that says, row by row, where it came from. */
export interface SourcedRating {
  facet: string;
  rating: Column;
  source: Column;
}

/** As in `food_rating`, `food_source_2` and `facets/food/score`. */
const FIELD =
  /^(.+?)[_./ ](rating|source|score|mentioned|sentiment|evidence|probabilities|label|caveat|passages)(?:_\d+)?$/is;
const SOURCE = /^(given|predicted|checked)$/i;

/** Whether a person stands behind the rating beside this source, such as "given", or "checked" typed over "predicted". */
export const isPersons = (source: Cell): boolean => /^(?!predict)\S/i.test(cellText(source).trim());

/** Each facet's columns by field, in the order of the file. */
function fieldsByFacet(columns: Column[]): Map<string, Map<string, Column[]>> {
  const facets = new Map<string, Map<string, Column[]>>();
  for (const column of columns) {
    const [, facet, field] = FIELD.exec(column.header) ?? [];
    if (!facet) continue;
    const fields = facets.get(facet) ?? new Map<string, Column[]>();
    facets.set(facet, fields.set(field.toLowerCase(), [...(fields.get(field.toLowerCase()) ?? []), column]));
  }
  return facets;
}

export function findOwnOutput(columns: Column[]): { added: Column[]; ratings: SourcedRating[] } {
  const output: ReturnType<typeof findOwnOutput> = { added: [], ratings: [] };
  for (const [facet, fields] of fieldsByFacet(columns)) {
    const all = (field: string): Column[] => fields.get(field) ?? [];
    const sources = all('source').filter(({ cells }) => cells.some((cell) => SOURCE.test(cell)));
    const inFull =
      all('mentioned').length || Math.min(...['rating', 'score', 'sentiment'].map((field) => all(field).length));
    // Each time that a file is rated, columns are added after the user's own, which may have the same names.
    const times = Math.max(sources.length, inFull);
    if (times === 0) continue;
    const ratings = all('rating').slice(-times);
    for (const same of fields.values()) {
      const isAdded = ({ index }: Column, at: number): boolean =>
        at >= same.length - inFull || index >= ratings[0]?.index;
      output.added.push(...same.filter(isAdded), ...sources);
    }
    if (ratings.length === sources.length)
      output.ratings.push(...ratings.map((rating, at) => ({ facet, rating, source: sources[at] })));
  }
  return output;
}

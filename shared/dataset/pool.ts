import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { totalOf } from '../reviews/tally.ts';
import { quoteAll } from '../wording.ts';
import { Codebook } from './codebook.ts';
import { checkRatedRows } from './import-file.ts';
import { SKETCH_BINS } from './near-copies.ts';
import type { PartColumn, PartSummary } from './part.ts';
import type { FileReport } from './report.ts';

export interface ImportedFile {
  report: FileReport;
  summaries: PartSummary[];
}

/** One facet's cells in all files, coded as in a part. */
export interface PooledFacet {
  name: string;
  values: (number | string)[];
  tops: number[];
  codes: Int32Array;
  /** The top of the facet's scale, where the bare numbers alone do not settle it. */
  top?: number;
}

/** The rows of all parts of all files, end to end. An entry is a place in these arrays. */
export interface Pool extends Omit<PartSummary, 'columns'> {
  size: number;
  /** The index of each entry's file. */
  files: Uint16Array;
  facets: PooledFacet[];
}

/** Overall first, then by the alphabet, without the locale having a say. */
function compareFacets(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => `${/^overall$/i.test(name) ? 0 : 1}${name.toLowerCase()}\0${name}`);
  return first < second ? -1 : 1;
}

function facetNames(files: ImportedFile[], unrated: string[]): string[] {
  const columns = files.flatMap(({ report }) => report.columns);
  const found = columns.flatMap(({ role, facet }) => (role === 'facet' && facet ? [facet] : []));
  const names = [...new Set([...found, ...unrated])];
  if (names.length <= LIMITS.facets) return names.sort(compareFacets);
  const excess = `A dataset may have ${LIMITS.facets} facets, and this has ${names.length}: ${quoteAll(names)}.`;
  throw new FacetrateError('too-many-facets', `${excess} List some under "ignore" in facetrate.json.`);
}

function poolFacet(name: string, size: number, columns: (PartColumn & { start: number })[]): PooledFacet {
  const codebook = new Codebook();
  const codes = new Int32Array(size);
  for (const column of columns) codebook.recode(column, codes, column.start);
  return { name, values: codebook.values, tops: codebook.tops, codes };
}

/** `unrated` are facets that exist even if no file has a column for them. */
export function poolFiles(files: ImportedFile[], unrated: string[]): Pool {
  const summaries = files.flatMap((file) => file.summaries);
  const size = totalOf(summaries.map(({ textKeys }) => textKeys.length));
  checkRatedRows(size);
  const pool = {
    size,
    files: new Uint16Array(size),
    rowNumbers: new Int32Array(size),
    textKeys: new Float64Array(size),
    paragraphKeys: new Float64Array(size),
    sketches: new Uint16Array(size * SKETCH_BINS),
    textLengths: new Int32Array(size),
    itemKeys: new Float64Array(size),
    languages: ([] as string[]).concat(...summaries.map(({ languages }) => languages)),
  };
  const columnsByFacet = new Map(
    facetNames(files, unrated).map((name) => [name, [] as (PartColumn & { start: number })[]]),
  );
  let start = 0;
  for (const [index, file] of files.entries()) {
    for (const summary of file.summaries) {
      for (const key of ['rowNumbers', 'textKeys', 'paragraphKeys', 'textLengths', 'itemKeys'] as const)
        pool[key].set(summary[key], start);
      for (const column of summary.columns) {
        const { role, facet = '' } = file.report.columns[column.column];
        if (role === 'facet') columnsByFacet.get(facet)?.push({ ...column, start });
      }
      pool.sketches.set(summary.sketches, start * SKETCH_BINS);
      pool.files.fill(index, start, start + summary.textKeys.length);
      start += summary.textKeys.length;
    }
  }
  return { ...pool, facets: [...columnsByFacet].map(([name, columns]) => poolFacet(name, size, columns)) };
}

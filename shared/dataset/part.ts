import type { Shard } from './training-set.ts';

/** One column's cells in a part. */
export interface PartColumn {
  /** Its place among the columns of the file's report, which says whether it is a facet. */
  column: number;
  /** The distinct numbers and words. */
  values: (number | string)[];
  /** For each value, the top of the scale that it was given with, as in "4/5"; 0 if it is bare. */
  tops: number[];
  /** For each row, 0 if the cell is blank, or else its place among `values`, from 1. */
  codes: Uint16Array;
}

/** All that assembly needs to know of a part's rows. */
export interface PartSummary {
  rowNumbers: Int32Array;
  textKeys: Float64Array;
  /** Tells apart texts of one key by where their blank lines are; 0 for a text of one paragraph. */
  paragraphKeys: Float64Array;
  /** What near-copies are found by: `SKETCH_BINS` numbers for each row. */
  sketches: Uint16Array;
  textLengths: Int32Array;
  /** 0 for a review with no item. */
  itemKeys: Float64Array;
  /** ISO 639-1 codes, or '' where none could be told. */
  languages: string[];
  columns: PartColumn[];
}

/** Some consecutive reviews of one file. */
export interface Part {
  texts: string[];
  summary: PartSummary;
}

/** The texts of a part that assembly gave a row. */
export const shardOf = (texts: string[], rows: Int32Array): Shard => ({
  texts: texts.filter((_, index) => rows[index] >= 0),
  rows: rows.filter((row) => row >= 0),
});

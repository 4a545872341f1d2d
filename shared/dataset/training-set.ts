import type { Facet } from '../reviews/facet.ts';

/** In `TrainingSet.ratings`: the reviewer gave this facet no rating. */
export const NOT_RATED = -1;

/** Fewer leave some folds with next to nothing to learn from, and measure no error worth reporting. */
export const FEWEST_RATINGS = 10;

/**
 * A dataset's usable reviews without their texts, which stay in shards. A review's row is its place in an order
 * that depends on the reviews alone (by text key, then item, then ratings), never on files or shards.
 */
export interface TrainingSet {
  size: number;
  /** The facets that can be trained, rated or not, in an order that does not depend on the order of files or columns. */
  facets: Facet[];
  /** The facets that cannot, such as those with too few ratings or only one value. */
  leftOut: { name: string; reason: string }[];
  /** ratings[facet][row] is an index into the facet's `scale.points`, or NOT_RATED. */
  ratings: Int8Array[];
  /** In a set with corrections: the ratings that errors are measured against, in place of `ratings`. */
  measured?: Int8Array[];
  /** A uniform 53-bit hash of each row's text, ascending. Equal texts have equal keys, in any dataset. */
  textKeys: Float64Array;
  /** The least text key among each row's copies and near-copies. Rows with the same key share a fold. */
  foldKeys: Float64Array;
  /** The length of all the texts together, in UTF-16 units. */
  characters: number;
  /** The ISO 639-1 codes of the languages that are learned, the commonest first. It is empty if none could be told. */
  languages: string[];
  /** Each row's index into `languages`, or -1 if its text shows none of them. */
  rowLanguages: Int8Array;
  /** Whether no review is declined for its language. */
  anyLanguage: boolean;
}

export const measuredRatings = ({ measured, ratings }: TrainingSet): Int8Array[] => measured ?? ratings;

/** Some of a training set's texts. `rows[i]` is the row of `texts[i]`; each row is in exactly one shard. */
export interface Shard {
  texts: string[];
  rows: Int32Array;
}

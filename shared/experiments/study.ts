import type { Shard } from '../dataset/training-set.ts';
import { FacetrateError } from '../errors.ts';
import { rowsWithClass } from '../learn/examples.ts';
import { sum } from '../learn/metrics.ts';
import type { TrainingTask } from '../recipes/recipe.ts';

/** Rated reviews in two parts. The first `task.set.size` rows are those of `task`, and the rest are for testing. */
export interface Study {
  task: TrainingTask;
  texts: string[];
  /** The facets that have ratings in both parts. */
  facets: StudiedFacet[];
}

export interface StudiedFacet {
  /** Its index among the task's facets. */
  facet: number;
  name: string;
  points: number[];
  /** By row, over both parts. */
  ratings: Int8Array;
  /** The rated rows of each part. */
  training: Int32Array;
  test: Int32Array;
}

/** `ratings[facet]` is an index into the facet's scale, or NOT_RATED. */
export interface TestReview {
  text: string;
  ratings: number[];
}

export type OnProgress = (step: string) => void;

const TRAINING_SHARE = 0.75;

/** The training reviews and the test reviews. */
export function partsOf({ task: { set }, texts }: Study): [Shard, Shard] {
  const rows = Int32Array.from(texts.keys());
  const part = (start: number, end?: number): Shard => ({
    texts: texts.slice(start, end),
    rows: rows.slice(start, end),
  });
  return [part(0, set.size), part(set.size)];
}

function textsByRow(shards: Shard[]): string[] {
  const texts = new Array<string>(sum(shards.map(({ rows }) => rows.length)));
  for (const shard of shards) for (const [place, row] of shard.rows.entries()) texts[row] = shard.texts[place];
  return texts;
}

function studyOf(task: TrainingTask, texts: string[], ratings: Int8Array[]): Study {
  const facets = task.set.facets
    .map(({ name, scale }, facet) => {
      const rated = rowsWithClass(ratings[facet]);
      const training = rated.filter((row) => row < task.set.size);
      const test = rated.subarray(training.length);
      return { facet, name, points: scale.points, ratings: ratings[facet], training, test };
    })
    .filter(({ training, test }) => training.length > 0 && test.length > 0);
  if (facets.length > 0) return { task, texts, facets };
  const names = task.set.facets.map(({ name }) => name).join(', ');
  throw new FacetrateError('no-ratings', `The test reviews need ratings for one of these facets: ${names}.`);
}

/**
 * Tests on a quarter of the reviews, and so on about a quarter of each facet's. Rows are in the order of their texts'
 * hashes, so the last are a fair sample that is the same on every run. Equal texts stay together.
 */
export function splitStudy(task: TrainingTask, shards: Shard[]): Study {
  const { set } = task;
  const texts = textsByRow(shards);
  const size = set.textKeys.indexOf(set.textKeys[Math.floor(TRAINING_SHARE * set.size)]);
  const training = {
    ...set,
    size,
    ratings: set.ratings.map((given) => given.subarray(0, size)),
    rowLanguages: set.rowLanguages.subarray(0, size),
    foldKeys: set.foldKeys.subarray(0, size),
    textKeys: set.textKeys.subarray(0, size),
    characters: sum(texts.slice(0, size).map((text) => text.length)),
  };
  return studyOf({ ...task, set: training }, texts, set.ratings);
}

export function studyWithTest(task: TrainingTask, shards: Shard[], test: TestReview[]): Study {
  const ratings = task.set.ratings.map((given, facet) =>
    Int8Array.from([...given, ...test.map((review) => review.ratings[facet])]),
  );
  return studyOf(task, [...textsByRow(shards), ...test.map(({ text }) => text)], ratings);
}

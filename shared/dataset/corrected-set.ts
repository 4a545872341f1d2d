/**
 * Corrections in a training set. A corrected rating replaces the files' rating of that text in `ratings`, which
 * train. It stays out of `measured`, since it was picked where the model was wrong; a rating of a random sample goes
 * in both. So a correction neither adds a review to the report's errors nor takes one out of them.
 */
import { type Corrected, correctedRating } from '../reviews/correction.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';
import { tidyText, tidyTextKey } from '../reviews/text-key.ts';
import { detectLanguages, indexOfLanguage } from '../text/language.ts';
import type { Assembly } from './assembly.ts';
import { foldKeysOf, SKETCH_BINS, sketchTexts } from './near-copies.ts';
import type { PartSummary } from './part.ts';
import { NOT_RATED, type Shard, type TrainingSet } from './training-set.ts';

export interface CorrectedSet extends Pick<Assembly, 'set' | 'rows'> {
  /** The corrected reviews that are in no training file. */
  added: Shard;
}

interface Addition {
  text: string;
  key: number;
  language: number;
}

/** Those of the texts that the set lacks, and whose language it learns. */
async function additionsTo(set: TrainingSet, texts: Map<number, string>): Promise<Addition[]> {
  const lacking = new Map(texts);
  for (const key of set.textKeys) lacking.delete(key);
  const codes = await detectLanguages([...lacking.values()]);
  return [...lacking]
    .map(([key, text], at) => ({ key, text, language: indexOfLanguage(codes[at], set.languages) }))
    .filter(({ language }, at) => set.anyLanguage || codes[at] === '' || language >= 0);
}

/** The sketch of each of the set's rows, and then of each addition. */
function sketchesOf({ set, rows }: Assembly, files: PartSummary[][], additions: Addition[]): Uint16Array {
  const all = new Uint16Array((set.size + additions.length) * SKETCH_BINS);
  for (const [file, summaries] of files.entries()) {
    for (const [part, { sketches }] of summaries.entries()) {
      rows[file][part].forEach((row, at) => {
        if (row >= 0) all.set(sketches.subarray(at * SKETCH_BINS, (at + 1) * SKETCH_BINS), row * SKETCH_BINS);
      });
    }
  }
  all.set(sketchTexts(additions.map(({ text }) => text)), set.size * SKETCH_BINS);
  return all;
}

/** The set with unrated rows for the additions, each in its place in the order of text keys. */
function withRows(assembly: Assembly, files: PartSummary[][], additions: Addition[]): CorrectedSet {
  const { set, rows } = assembly;
  const keys = new Float64Array([...set.textKeys, ...additions.map(({ key }) => key)]);
  const sources = Int32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b] || a - b);
  const moved = new Int32Array(sources.length);
  for (const [row, source] of sources.entries()) moved[source] = row;
  const textKeys = Float64Array.from(sources, (source) => keys[source]);
  const grown: TrainingSet = {
    ...set,
    size: sources.length,
    ratings: set.ratings.map((ratings) => Int8Array.from(sources, (source) => ratings[source] ?? NOT_RATED)),
    textKeys,
    foldKeys: foldKeysOf(textKeys, sources, sketchesOf(assembly, files, additions)),
    characters: additions.reduce((sum, { text }) => sum + text.length, set.characters),
    rowLanguages: Int8Array.from(
      sources,
      (source) => set.rowLanguages[source] ?? additions[source - set.size].language,
    ),
  };
  return {
    set: grown,
    rows: rows.map((parts) => parts.map((part) => part.map((row) => (row < 0 ? row : moved[row])))),
    added: { texts: additions.map(({ text }) => text), rows: moved.slice(set.size) },
  };
}

/** `files` has the summaries of each file's parts, as they were assembled. */
export async function withCorrections(
  assembly: Assembly,
  files: PartSummary[][],
  reviews: Corrected[],
): Promise<CorrectedSet> {
  const { facets } = assembly.set;
  const texts = new Map<number, string>();
  const byText = new Map<number, Corrected['corrections']>();
  for (const review of reviews) {
    const corrections = review.corrections.filter(
      ({ facet, rating }) => rating !== undefined && facets.some(({ name }) => name === facet),
    );
    const text = tidyText(review.text);
    if (corrections.length === 0 || text === '') continue;
    const key = tidyTextKey(text);
    texts.set(key, text);
    byText.set(key, [...(byText.get(key) ?? []), ...corrections]);
  }
  const unchanged = { ...assembly, added: { texts: [], rows: new Int32Array() } };
  if (texts.size === 0) return unchanged;

  const additions = await additionsTo(assembly.set, texts);
  const { set, ...rest } = additions.length > 0 ? withRows(assembly, files, additions) : unchanged;
  const [ratings, measured] = [set.ratings.map((given) => given.slice()), set.ratings.map((given) => given.slice())];
  for (const [row, key] of set.textKeys.entries()) {
    const corrections = byText.get(key);
    if (!corrections) continue;
    // Of the rows that share a text, all learn its rating, and one is measured by it.
    const sampled = key === set.textKeys[row - 1] ? [] : corrections.filter((correction) => correction.sampled);
    for (const [facet, { name, scale }] of facets.entries()) {
      const [rating, truth] = [corrections, sampled].map((some) => correctedRating(some, name, scale));
      if (rating !== undefined) ratings[facet][row] = nearestPoint(scale, rating);
      if (truth !== undefined) measured[facet][row] = nearestPoint(scale, truth);
    }
  }
  return { ...rest, set: { ...set, ratings, measured } };
}

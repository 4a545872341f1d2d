/** How good a model is in each language that it learned, and so which of them it rates. */
import type { Config } from '../config/config.ts';
import { FEWEST_RATINGS, type TrainingSet } from '../dataset/training-set.ts';
import { medianOf } from '../learn/metrics.ts';
import type { LanguageReport } from '../model/report.ts';
import { hasLexicon } from '../text/languages/index.ts';
import { rounded } from './reporting.ts';

/** `heldOut` has, by facet, the out-of-fold rating of each of `rows`. A text that shows no language counts for the first. */
export function reportLanguages(
  set: TrainingSet,
  config: Config,
  heldOut: { rows: Int32Array; ratings: Int8Array }[],
  ratingCounts: number[][],
): LanguageReport[] {
  if (set.languages.length === 0) return [];
  const tallies = set.languages.map(() => ({ reviews: 0, rated: 0, ratings: 0, error: 0, baseline: 0 }));
  const tallyOf = (row: number): (typeof tallies)[number] => tallies[Math.max(0, set.rowLanguages[row])];
  const isRated = new Uint8Array(set.size);
  for (const [facet, { rows, ratings }] of heldOut.entries()) {
    const { points } = set.facets[facet].scale;
    const median = points[medianOf(ratingCounts[facet])];
    for (let at = 0; at < rows.length; at++) {
      const truth = points[set.ratings[facet][rows[at]]];
      const tally = tallyOf(rows[at]);
      isRated[rows[at]] = 1;
      tally.ratings++;
      tally.error += Math.abs(points[ratings[at]] - truth);
      tally.baseline += Math.abs(median - truth);
    }
  }
  for (let row = 0; row < set.size; row++) {
    tallyOf(row).reviews++;
    tallyOf(row).rated += isRated[row];
  }
  return tallies.map(({ reviews, rated, ratings, error, baseline }, at) => {
    const language = set.languages[at];
    // A model that is no good in its commonest language is one for the gate to hold.
    const isWanted = at === 0 || set.anyLanguage || config.language !== undefined;
    if (rated < FEWEST_RATINGS) return { language, reviews, rated: isWanted || hasLexicon(language) };
    const errors = rounded({ error: error / ratings, baseline: baseline / ratings });
    return { language, reviews, ...errors, rated: isWanted || error < baseline };
  });
}

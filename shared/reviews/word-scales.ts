import { wordKey } from '../config/word-key.ts';

/** Common scales of words, each from worst to best. Words joined by `=` have no order between them. */
const COMMON_SCALES = [
  `terrible=awful=horrible=dreadful, very poor=very bad, poor=bad, below average=mediocre, fair,
   average=ok=okay=neutral=satisfactory=acceptable=adequate, above average, good, very good, great, excellent,
   outstanding=exceptional=superb=amazing=perfect`,
  `extremely dissatisfied=not at all satisfied, very dissatisfied=very unsatisfied, dissatisfied=unsatisfied=not satisfied,
   moderately dissatisfied, somewhat dissatisfied, slightly dissatisfied,
   neutral=neither satisfied nor dissatisfied, slightly satisfied, somewhat satisfied, moderately satisfied, satisfied, very satisfied,
   extremely satisfied`,
  `strongly disagree, disagree, somewhat disagree, neutral=neither agree nor disagree, somewhat agree, agree,
   strongly agree`,
  'very negative, negative, neutral=mixed, positive, very positive',
  'very unhappy, unhappy, neutral, happy, very happy',
  `extremely unlikely=not at all likely, very unlikely, unlikely, somewhat unlikely,
   neutral=neither likely nor unlikely, somewhat likely, likely, very likely, extremely likely`,
  'extremely bad, somewhat bad, neither good nor bad, somewhat good, extremely good',
  'very low, low, medium=moderate, high, very high',
].map(
  (scale) => new Map(scale.split(',').flatMap((rung, rank) => rung.split('=').map((word) => [wordKey(word), rank]))),
);

export const isScaleWord = (word: string): boolean => COMMON_SCALES.some((ranks) => ranks.has(wordKey(word)));

/**
 * Those of some counted words that lie on one common scale, from worst to best. Undefined if two of them have no
 * order between them.
 */
export function orderWords(counts: Map<string, number>): string[] | undefined {
  const covered = COMMON_SCALES.map((ranks) =>
    [...counts].reduce((sum, [word, count]) => sum + (ranks.has(wordKey(word)) ? count : 0), 0),
  );
  const ranks = COMMON_SCALES[covered.indexOf(Math.max(...covered))];
  const rankOf = (word: string): number => ranks.get(wordKey(word)) ?? -1;
  const words = [...counts.keys()].filter((word) => rankOf(word) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  return new Set(words.map(rankOf)).size === words.length ? words : undefined;
}

import type { ColumnSettings, ScaleSetting } from '../config/column-settings.ts';
import { wordKey } from '../config/word-key.ts';
import { inConfig, quoteAll } from '../wording.ts';
import type { Scale } from './facet.ts';
import { findRange, pointsOf, type Range } from './number-scales.ts';
import { readRating, UNREADABLE } from './rating-cell.ts';
import { addTo, countWhere, numbersOf, STRAY_SHARE, type Tally, totalOf } from './tally.ts';
import { orderWords } from './word-scales.ts';

export const configuredScale = (facet: string, settings: ColumnSettings): ScaleSetting | undefined =>
  (Object.hasOwn(settings.facets, facet) ? settings.facets[facet].scale : undefined) ?? settings.scale;

const wordScale = (labels: string[]): Scale => ({ points: labels.map((_, index) => index + 1), labels });

/** A tally's words, each under its commonest spelling, the commonest first. */
function wordsOf(tally: Tally): Map<string, number> {
  const spellings = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const [word, count] of [...tally].sort(([a, m], [b, n]) => n - m || (String(a) < String(b) ? -1 : 1))) {
    if (typeof word !== 'string' || word === UNREADABLE) continue;
    if (!spellings.has(wordKey(word))) spellings.set(wordKey(word), word);
    addTo(counts, spellings.get(wordKey(word)), count);
  }
  return counts;
}

/**
 * A facet's scale, from its ratings in a dataset and its `top`, if that is known; or, as text, why they show none and
 * how to give one.
 */
export function findScale(facet: string, tally: Tally, settings: ColumnSettings, top?: number): Scale | string {
  const numbers = numbersOf(tally);
  const configured = configuredScale(facet, settings);
  if (configured) return Array.isArray(configured) ? wordScale(configured) : { points: pointsOf(configured, numbers) };
  const setting = (scale: ScaleSetting): string => inConfig({ facets: { [facet]: { scale } } });

  const words = wordsOf(tally);
  const wordCount = totalOf(words.values());
  if (wordCount > countWhere(numbers)) {
    const labels = orderWords(words) ?? [];
    const strays = wordCount - totalOf(labels.map((word) => words.get(word) ?? 0));
    if (labels.length > 0 && strays <= Math.max(1, wordCount * STRAY_SHARE)) return wordScale(labels);
    const seen = [...words.keys()].slice(0, 12);
    return `the order of ${quoteAll(seen)} is not known. List them from worst to best ${setting(seen)}`;
  }
  const range = findRange(numbers);
  if (top !== undefined && range?.max !== top) {
    const startsAtZero = top > 10 || top === 1 || (top > 5 && tally.has(0));
    return { points: pointsOf({ min: startsAtZero ? 0 : 1, max: top }, numbers) };
  }
  if (range) return { points: pointsOf(range, numbers) };
  const ends = { min: numbers[0].value, max: numbers[numbers.length - 1].value };
  return `its ratings are on no common scale. Give the ends of theirs ${setting(ends)}`;
}

export const rangeOf = ({ points }: Scale): Range => ({ min: points[0], max: points[points.length - 1] });

/** Whether a number is how exports write "not rated" on this scale: -1 under positive points, or 0 under five stars or bubbles. */
export function meansNotRated({ points }: Scale, rating: number | string): boolean {
  if (rating === -1) return points[0] >= 0;
  return rating === 0 && points[0] > 0 && [5, 50].includes(points[points.length - 1]);
}

/** A cell's number or word in the units of a scale. Undefined if it is not on the scale. */
export function valueOn({ points, labels }: Scale, rating: number | string): number | undefined {
  // A label such as "FOUR" is read as a number too.
  const isMeant = (word: string): boolean =>
    typeof rating === 'number' ? readRating(word) === rating : wordKey(word) === wordKey(rating);
  if (labels) return points[labels.findIndex(isMeant)];
  return typeof rating === 'number' && rating >= points[0] && rating <= points[points.length - 1] ? rating : undefined;
}

/** Puts ratings that were given on one scale on another, and tells which scale a file's bare numbers are on. */
import { findRange, type Range } from './number-scales.ts';
import { countWhere, type Numbers, STRAY_SHARE } from './tally.ts';

/** With fewer ratings, it means little that none is in the upper half of a scale. */
export const EVIDENT_RATINGS = 20;

/**
 * A rating out of `top` on another scale, as the same share of its top: 8/10 is 4 of 5. What would fall below the
 * scale, as 0/5 does, is its lowest point. Undefined if the rating is beyond its own scale.
 */
export function rescale(rating: number, top: number, { min, max }: Range): number | undefined {
  if (rating < 0 || rating > top) return undefined;
  const foot = Math.min(min, 0);
  return Math.max(min, Number((foot + (rating / top) * (max - foot)).toFixed(6)));
}

/** Numbers that stop halfway up the expected scale are stars, or else only its complaints. */
function topOfLowRatings(positive: Numbers, top: number, expected: number): number | undefined {
  const count = countWhere(positive);
  // Ratings crowd at the top of their own scale.
  const isCrowded = countWhere(positive, (value) => value > 0.7 * top) > count / 2;
  if (count >= EVIDENT_RATINGS) return isCrowded ? top : undefined;
  return isCrowded && count > 2 ? undefined : expected;
}

/**
 * The top of the scale that all the bare numbers of one file's column are on, for a facet that has the `expected`
 * scale. Undefined if that is unclear. With `isConfigured`, numbers that fit the expected scale are on it.
 */
export function settleTop(numbers: Numbers, expected: Range, isConfigured: boolean): number | undefined {
  const positive = numbers.filter(({ value }) => value > 0);
  const own = findRange(numbers);
  const beyond = positive.filter(({ value }) => value > expected.max);
  const isBeyond = countWhere(beyond) > countWhere(positive) * STRAY_SHARE;
  // One value far from all the others is a slip, or a mark for "no answer".
  if (beyond.length === 1 && beyond[0].value > 2 * expected.max && own?.max !== 10) return expected.max;
  if (!own) return isBeyond ? undefined : expected.max;
  // A few rows can hold -1 for "not rated" and little else.
  const isSigned = own.min < -1 || (own.min < 0 && countWhere(numbers) >= EVIDENT_RATINGS && positive.length > 0);
  if (isSigned && expected.min >= 0) return undefined;
  const highest = positive.findLast(({ value }) => value <= own.max)?.value ?? 0;
  if (isBeyond && own.max > expected.max) return highest > 0.7 * own.max && expected.min >= 0 ? own.max : undefined;
  // Too many for strays, and too few for a longer scale.
  if (isBeyond && beyond.length > 2 && !isConfigured) return undefined;
  if (isConfigured || expected.min < 0 || own.max > expected.max / 2) return expected.max;
  if (own.max === 1) return countWhere(numbers) < EVIDENT_RATINGS ? expected.max : undefined;
  const top = Math.max(own.max, 5);
  return top < expected.max ? topOfLowRatings(positive, top, expected.max) : expected.max;
}

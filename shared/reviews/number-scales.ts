import { LIMITS } from '../limits.ts';
import { countWhere, type Numbers, STRAY_SHARE, TELLING_RATINGS } from './tally.ts';

export interface Range {
  min: number;
  max: number;
  step?: number;
}

/** Ratings out of 10 are above 5 far more often than this, even for the worst of items. */
const BEYOND_SHARE = 0.1;
const USUAL_TOPS = [5, 10, 100];

const isMultiple = (value: number, step: number): boolean => Math.abs(value / step - Math.round(value / step)) < 1e-6;

/** The least of some common tops that holds all the numbers but for strays. */
function commonTop(numbers: Numbers, tops: number[]): number | undefined {
  const total = countWhere(numbers);
  return tops.find((top) => {
    const beyond = numbers.filter(({ value }) => value > top);
    const count = countWhere(beyond);
    if (count <= total * BEYOND_SHARE) return true;
    // In a handful of ratings, a lone 55 is a slip, but a lone 9 is a rating out of 10.
    if (count === 1) return total > 3 && beyond[0].value > 2 * top;
    // One value far from all the others, such as 99, is some program's mark for "no answer".
    const isMark = beyond.length === 1 && beyond[0].value > top + 1 && numbers.length > 3;
    return isMark && total >= TELLING_RATINGS;
  });
}

/** Five points that are written as 10 to 50, as bubbles are, or as 20 to 100. */
function fivePointRange(held: Numbers): Range | undefined {
  const step = held.at(-1)?.value === 100 ? 20 : 10;
  const fits = held.every(({ value }) => value % step === 0 && value <= 5 * step);
  const isTold = step === 10 ? held.length > 1 : held.length > 2 && countWhere(held) >= TELLING_RATINGS;
  return fits && isTold ? { min: step, max: 5 * step, step } : undefined;
}

/** A scale around zero, such as -2 to 2, if the negative numbers are more than marks for "not rated". */
function signedRange(numbers: Numbers): Range | undefined {
  const positive = numbers.filter(({ value }) => value >= 0);
  const top = commonTop(positive, [2, 3, 5, 10, 100]) ?? 0;
  const negatives = countWhere(numbers, (value) => value < 0 && value >= -top);
  const unusual = countWhere(numbers, (value) => value < 0 && value >= -top && value !== -1);
  const highest = positive.findLast(({ value }) => value <= top)?.value ?? Number.POSITIVE_INFINITY;
  const isShort = top <= 3 && (unusual > 0 || highest <= 1 || (highest <= 2 && positive[0].value === 0));
  if (negatives === 0 || !(isShort || unusual > countWhere(numbers) * STRAY_SHARE)) return undefined;
  const max = numbers.some(({ value }) => Math.abs(value) > 1 && Math.abs(value) <= top) ? top : 1;
  return { min: -max, max };
}

/** The ends of the scale that some ratings were given on. Undefined if it is none that is in common use. */
export function findRange(numbers: Numbers): Range | undefined {
  const signed = signedRange(numbers);
  if (signed) return signed;
  const positive = numbers.filter(({ value }) => value > 0);
  const top = commonTop(positive, USUAL_TOPS);
  if (top === undefined) return undefined;
  const held = positive.filter(({ value }) => value <= top);
  const [lowest, highest] = [held[0]?.value ?? 1, held.at(-1)?.value ?? top];
  const hasZero = numbers.some(({ value }) => value === 0);
  if (highest <= 1 && (hasZero || lowest < 1)) return { min: 0, max: 1 };
  const fivePoints = top === 100 && !(hasZero && highest > 50) && fivePointRange(held);
  if (fivePoints) return fivePoints;

  const shorterTops = { 5: hasZero ? [2, 3, 4] : [2, 3], 10: [6, 7], 100: [20, 50] }[top];
  const max = countWhere(held) >= TELLING_RATINGS && shorterTops?.includes(highest) ? highest : top;
  if (max === 5) return { min: lowest === 0.5 ? 0.5 : 1, max };
  return { min: hasZero || lowest < 1 || max > 10 ? 0 : 1, max };
}

/** Whole points, or halves where there are any; for finer ratings, the finest round step that the limit allows. */
function findStep({ min, max }: Range, numbers: Numbers): number {
  const span = max - min;
  const fits = (step: number): boolean => isMultiple(span, step) && span / step < LIMITS.scalePoints - 0.5;
  const held = numbers.filter(({ value }) => value >= min && value <= max);
  const isCoarse = countWhere(held, (value) => !isMultiple(value, 0.5)) <= countWhere(held) * STRAY_SHARE;
  const hasHalves = held.some(({ value }) => isMultiple(value, 0.5) && !isMultiple(value, 1));
  const steps = isCoarse ? (hasHalves ? [0.5, 1] : [1, 0.5]) : [0.05, 0.1, 0.25, 0.5, 1];
  const isInTens = span > 20 && countWhere(held) >= TELLING_RATINGS && held.every(({ value }) => value % 10 === 0);
  return [...(isInTens ? [10] : steps), 2, 5, 10].find(fits) ?? span / (LIMITS.scalePoints - 1);
}

export function pointsOf(range: Range, numbers: Numbers): number[] {
  const step = range.step ?? findStep(range, numbers);
  const length = Math.round((range.max - range.min) / step) + 1;
  return Array.from({ length }, (_, index) => Number((range.min + index * step).toFixed(6)) + 0);
}

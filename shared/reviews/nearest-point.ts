import type { Scale } from './facet.ts';

/** The index of the scale's point that is nearest to a value; halfway between two, the higher. */
export function nearestPoint({ points }: Scale, value: number): number {
  let index = 0;
  while (index + 1 < points.length && value >= (points[index] + points[index + 1]) / 2) index++;
  return index;
}

/** A value of the scale whose points are `from`, at the same place between the worst and the best of `to`. */
export const samePlaceOn = (value: number, from: number[], to: number[]): number =>
  to[0] + ((value - from[0]) * (to[to.length - 1] - to[0])) / (from[from.length - 1] - from[0]);

import type { ColumnSettings } from '../config/column-settings.ts';
import type { Scale } from '../reviews/facet.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';
import { rescale } from '../reviews/rescaling.ts';
import { findScale, meansNotRated, rangeOf, valueOn } from '../reviews/scales.ts';
import { addTo, type Tally, totalOf } from '../reviews/tally.ts';
import { countOf } from '../wording.ts';
import type { PooledFacet } from './pool.ts';
import type { FacetSummary, Skip } from './report.ts';
import { FEWEST_RATINGS, NOT_RATED } from './training-set.ts';

const ROUNDED = 'rounded to the nearest point';

/** One facet's cells, put on its scale. */
export interface FacetRatings {
  name: string;
  scale: Scale;
  /** Why the cells show no scale, in which case `scale` has no points. */
  problem?: string;
  /** For each entry of the pool, an index into the scale's points, or NOT_RATED. */
  points: Int8Array;
  /** For each of the facet's codes, why such a cell is a stray, if it is. */
  strays: (Skip['reason'] | undefined)[];
  notes: string[];
}

/** How often each of the facet's values stands among some entries. */
function countValues({ values, codes }: PooledFacet, entries: Int32Array): Int32Array {
  const counts = new Int32Array(values.length + 1);
  for (let index = 0; index < entries.length; index++) counts[codes[entries[index]]]++;
  return counts.subarray(1);
}

function noteOn(scale: Scale, rating: number | string, top: number, value: number | undefined): string | undefined {
  if (value === undefined) return !top && meansNotRated(scale, rating) ? `${rating} is read as not rated` : undefined;
  if (top && top !== rangeOf(scale).max) return `ratings out of ${top} are converted`;
  return scale.points.includes(value) ? undefined : ROUNDED;
}

/** Settles a facet's scale by the cells of `entries`, and reads every cell on it. */
export function readFacet(facet: PooledFacet, entries: Int32Array, settings: ColumnSettings): FacetRatings {
  const { name, values, tops, codes } = facet;
  const counts = countValues(facet, entries);
  // Ratings that are converted go to the nearest point, and add none.
  const tally: Tally = new Map();
  for (const [index, value] of values.entries()) {
    if (counts[index] > 0 && (!tops[index] || tops[index] === facet.top)) addTo(tally, value, counts[index]);
  }
  const scale = findScale(name, tally, settings, facet.top);
  const points = new Int8Array(codes.length).fill(NOT_RATED);
  if (typeof scale === 'string') return { name, scale: { points: [] }, problem: scale, points, strays: [], notes: [] };

  const pointByCode = new Int8Array(values.length + 1).fill(NOT_RATED);
  const strays: FacetRatings['strays'] = Array.from(pointByCode, () => undefined);
  const noted = new Map<string, number>();
  for (const [index, rating] of values.entries()) {
    const top = tops[index];
    const value = top ? rescale(Number(rating), top, rangeOf(scale)) : valueOn(scale, rating);
    const note = noteOn(scale, rating, top, value);
    if (note && counts[index] > 0) addTo(noted, note, counts[index]);
    if (value !== undefined) pointByCode[index + 1] = nearestPoint(scale, value);
    else if (!note) strays[index + 1] = typeof rating === 'number' ? 'off-scale' : 'unreadable';
  }
  for (let entry = 0; entry < codes.length; entry++) points[entry] = pointByCode[codes[entry]];
  const notes = [...noted.keys()].sort().map((note) => {
    const count = noted.get(note) as number;
    return note === ROUNDED ? `${countOf(count, 'rating')} ${note}` : `${note} (${countOf(count, 'cell')})`;
  });
  return { name, scale, points, strays, notes };
}

/** A facet's ratings in `entries`, and whether they are enough to train on. */
export function summarise(
  { scale, problem, points, notes }: FacetRatings,
  entries: Int32Array,
  needsRatings: boolean,
): FacetSummary {
  const distribution = scale.points.map(() => 0);
  for (let index = 0; index < entries.length; index++) {
    const point = points[entries[index]];
    if (point !== NOT_RATED) distribution[point]++;
  }
  const ratings = totalOf(distribution);
  const summary = { scale, ratings, distribution, notes };
  if (problem) return { ...summary, leftOut: problem };
  if (!needsRatings) return summary;
  if (ratings < FEWEST_RATINGS) {
    return { ...summary, leftOut: `too few ratings: it has ${ratings}, and needs ${FEWEST_RATINGS}` };
  }
  return distribution.includes(ratings)
    ? { ...summary, leftOut: 'only one value: all its ratings are the same' }
    : summary;
}

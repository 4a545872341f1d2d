import type { ColumnSettings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import type { Scale } from '../reviews/facet.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';
import { evidentTop } from '../reviews/number-scales.ts';
import { configuredScale, findScale, meansNotRated, valueOn } from '../reviews/scales.ts';
import { numbersOf, type Tally, totalOf } from '../reviews/tally.ts';
import { countOf, inConfig, quoteAll } from '../wording.ts';
import type { PooledFacet } from './pool.ts';
import type { FacetSummary, Skip } from './report.ts';
import { FEWEST_RATINGS, NOT_RATED } from './training-set.ts';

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

function tallyOf({ values, codes }: PooledFacet, entries: ArrayLike<number>): Tally {
  const counts = new Int32Array(values.length + 1);
  for (let index = 0; index < entries.length; index++) counts[codes[entries[index]]]++;
  return new Map(values.flatMap((value, index) => (counts[index + 1] > 0 ? [[value, counts[index + 1]]] : [])));
}

function notesOn(scale: Scale, tally: Tally): string[] {
  const marks = [-1, 0].filter((mark) => tally.has(mark) && meansNotRated(scale, mark));
  const notes = marks.map((mark) => `${mark} is read as not rated (${countOf(tally.get(mark) ?? 0, 'cell')})`);
  const between = [...tally].filter(([rating]) => !scale.points.includes(valueOn(scale, rating) ?? scale.points[0]));
  const rounded = totalOf(between.map(([, count]) => count));
  return rounded > 0 ? [...notes, `${countOf(rounded, 'rating')} rounded to the nearest point`] : notes;
}

/** Settles a facet's scale by the cells of `entries`, and reads every cell on it. */
export function readFacet(facet: PooledFacet, entries: Int32Array, settings: ColumnSettings): FacetRatings {
  const { name, values, codes } = facet;
  const tally = tallyOf(facet, entries);
  const scale = findScale(name, tally, settings);
  const points = new Int8Array(codes.length).fill(NOT_RATED);
  if (typeof scale === 'string') return { name, scale: { points: [] }, problem: scale, points, strays: [], notes: [] };

  const pointByCode = new Int8Array(values.length + 1).fill(NOT_RATED);
  const strays: FacetRatings['strays'] = Array.from(pointByCode, () => undefined);
  for (const [index, rating] of values.entries()) {
    const value = valueOn(scale, rating);
    if (value !== undefined) pointByCode[index + 1] = nearestPoint(scale, value);
    else if (!meansNotRated(scale, rating)) strays[index + 1] = typeof rating === 'number' ? 'off-scale' : 'unreadable';
  }
  for (let entry = 0; entry < codes.length; entry++) points[entry] = pointByCode[codes[entry]];
  return { name, scale, points, strays, notes: notesOn(scale, tally) };
}

/** Refuses a facet that one file rates out of 5 and another out of 10, since a 5 would be both best and middling. */
export function requireOneScale(
  facet: PooledFacet,
  entriesByFile: Map<string, number[]>,
  settings: ColumnSettings,
): void {
  if (entriesByFile.size < 2 || configuredScale(facet.name, settings)) return;
  const fileByTop = new Map<number, string>();
  for (const [name, entries] of entriesByFile) {
    const top = evidentTop(numbersOf(tallyOf(facet, entries)));
    if (top && !fileByTop.has(top)) fileByTop.set(top, name);
  }
  if (fileByTop.size < 2) return;
  const clash = [...fileByTop].map(([top, name]) => `out of ${top} in ${name}`).join(' and ');
  const setting = inConfig({ facets: { [facet.name]: { scale: { min: 1, max: Math.max(...fileByTop.keys()) } } } });
  const mend = `Put the files on one scale, or rename the column in one. If they share a scale, give it ${setting}`;
  throw new FacetrateError('ambiguous-scale', `${quoteAll([facet.name])} seems to be ${clash}. ${mend}`);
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

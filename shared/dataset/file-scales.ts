/** A facet has one scale. This finds which of its ratings were given on another, by what they state or by their file. */
import type { ColumnSettings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import type { Scale } from '../reviews/facet.ts';
import { findRange, type Range } from '../reviews/number-scales.ts';
import { EVIDENT_RATINGS, settleTop } from '../reviews/rescaling.ts';
import { configuredScale, meansNotRated } from '../reviews/scales.ts';
import { addTo, countWhere, type Numbers, numbersOf, type Tally, totalOf } from '../reviews/tally.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { Codebook } from './codebook.ts';
import type { PooledFacet } from './pool.ts';

/** A file's entries in the pool. */
export interface Span {
  name: string;
  start: number;
  end: number;
}

/** The refusal of a file whose ratings could be on either of two scales. The dataset can do without that file. */
export class UnclearScale extends FacetrateError {
  readonly file: string;

  constructor(file: string, facet: string, { min, max }: Range) {
    const doubt = `its ratings of ${quoteAll([facet])} may or may not be on the dataset's scale of ${min} to ${max}`;
    const mend = `State theirs, as in the header "Food (out of 5)" or the cell "4/5". If they are on it, say so ${inConfig({ facets: { [facet]: { scale: { min, max } } } })}`;
    super('ambiguous-scale', `${file}: ${doubt}. ${mend}`);
    this.file = file;
  }
}

const countOf = (numbers: Numbers): number => countWhere(numbers, (value) => value > 0);
const commonest = (counts: Map<number, number>): number | undefined =>
  [...counts].sort(([a, m], [b, n]) => n - m || a - b)[0]?.[0];

/** A file's bare numbers. The tops that its other cells state are added to `stated`, and its words under 0. */
function bareNumbers({ values, tops, codes }: PooledFacet, { start, end }: Span, stated: Map<number, number>): Numbers {
  const counts = new Int32Array(values.length + 1);
  for (let entry = start; entry < end; entry++) counts[codes[entry]]++;
  const tally: Tally = new Map();
  for (const [index, value] of values.entries()) {
    if (counts[index + 1] === 0) continue;
    if (tops[index] || typeof value === 'string') addTo(stated, tops[index], counts[index + 1]);
    else tally.set(value, counts[index + 1]);
  }
  return numbersOf(tally);
}

function joined(files: Numbers[]): Numbers {
  const tally: Tally = new Map();
  for (const { value, count } of files.flat()) addTo(tally, value, count);
  return numbersOf(tally);
}

/** The longest scale that a file plainly has. It is the test for the others, since low ratings fit a short scale too. */
function longestRange(files: Numbers[]): Range | undefined {
  const tops = files.map((numbers) => (countOf(numbers) >= EVIDENT_RATINGS && findRange(numbers)?.max) || 0);
  const longest = Math.max(...tops);
  return findRange(joined(files.filter((_, file) => longest === 0 || tops[file] > longest / 2)));
}

/**
 * The same cells, where every rating that is not on the facet's scale has the top of its own. If there are any, or
 * any that state their scale, `top` is the facet's: that of `known` if it is among them, or else the commonest.
 */
export function markScales(facet: PooledFacet, spans: Span[], settings: ColumnSettings, known?: Scale): PooledFacet {
  const configured = configuredScale(facet.name, settings);
  const stated = new Map<number, number>();
  const files = spans.map((span) => bareNumbers(facet, span, stated));
  const [words, bare] = [stated.get(0) ?? 0, totalOf(files.map((numbers) => countWhere(numbers)))];
  stated.delete(0);
  if (Array.isArray(configured) || words > bare + totalOf(stated.values())) return { ...facet, tops: [] };

  // A handful of ratings shows no scale that a file could depart from.
  if (stated.size === 0 && !configured && countOf(files.flat()) < EVIDENT_RATINGS) return facet;

  const statedTop = commonest(stated);
  const isStated = statedTop !== undefined && bare < Math.min(EVIDENT_RATINGS, totalOf(stated.values()));
  const expected = configured ?? (isStated ? { min: 1, max: statedTop } : longestRange(files));
  if (!expected) return { ...facet, top: statedTop };
  const settled = new Map<number, number>();
  const fileTops = files.map((numbers, file) => {
    const top = settleTop(numbers, expected, configured !== undefined);
    if (top === undefined) throw new UnclearScale(spans[file].name, facet.name, expected);
    if (countOf(numbers) > 0) addTo(settled, top, countOf(numbers));
    return top;
  });
  if (stated.size === 0 && fileTops.every((top) => top === expected.max)) return facet;

  const knownTop = known?.points.at(-1) ?? 0;
  const isKnown = settled.has(knownTop) || stated.has(knownTop);
  const top = configured?.max ?? (isKnown ? knownTop : (commonest(settled) ?? statedTop));
  const codebook = new Codebook();
  const codes = new Int32Array(facet.codes.length);
  for (const [file, { start, end }] of spans.entries()) {
    const own = fileTops[file];
    const isOther = (value: number | string): boolean =>
      own !== top && typeof value === 'number' && !meansNotRated({ points: [1, own] }, value);
    const tops = facet.values.map((value, index) => facet.tops[index] || (isOther(value) ? own : 0));
    codebook.recode({ values: facet.values, tops, codes: facet.codes.subarray(start, end) }, codes, start);
  }
  return { name: facet.name, values: codebook.values, tops: codebook.tops, codes, top };
}

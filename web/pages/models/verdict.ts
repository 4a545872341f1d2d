/** A version's report, judged in plain words. */
import { caveatOf, isMeasured } from '../../../shared/model/caveat.ts';
import type { FacetReport, MeasuredFacet, Report } from '../../../shared/model/report.ts';
import type { Tone } from '../../parts/layout.tsx';
import { labelOf, listOf, percent } from '../../wording.ts';

/** With a smaller gain, the model tells good from bad on average but is often wrong about a single review. */
const GOOD_GAIN = 0.2;

/** The share of the best constant guess's error that the model does away with. It is free of the scale. */
export function gainOf({ errors, baselines }: Pick<MeasuredFacet, 'errors' | 'baselines'>): number {
  return baselines.median.micro > 0 ? 1 - errors.micro / baselines.median.micro : 0;
}

export function gainWords(gain: number): string {
  if (Math.abs(gain) < 0.005) return 'the same as guessing';
  return `${percent(Math.abs(gain))} ${gain > 0 ? 'better' : 'worse'} than guessing`;
}

export const facetTone = (facet: MeasuredFacet): Tone =>
  caveatOf(facet) ? 'bad' : gainOf(facet) < GOOD_GAIN ? 'warn' : 'good';

/** The measured facets, the best first. */
export const byGain = (facets: FacetReport[]): MeasuredFacet[] =>
  facets.filter(isMeasured).sort((a, b) => gainOf(b) - gainOf(a));

const namesOf = (facets: FacetReport[]): string => listOf(facets.map(({ name }) => labelOf(name)));

function headlineOf(measured: MeasuredFacet[], all: FacetReport[]): [Tone, string] {
  if (measured.length === 0) return ['plain', 'Not checked yet'];
  const failing = measured.filter((facet) => caveatOf(facet));
  if (failing.length === measured.length) return ['bad', 'Not good enough to rely on'];
  if (measured.length < all.length / 2) return ['plain', `Checked only for ${namesOf(measured)}`];
  if (failing.length > 0) return ['warn', `Good enough, except for ${namesOf(failing)}`];
  const gain = measured.reduce((total, facet) => total + gainOf(facet), 0) / measured.length;
  return gain < GOOD_GAIN
    ? ['warn', 'Good enough for averages, but not for single reviews']
    : ['good', 'Good enough to rely on'];
}

export function verdictOn({ facets }: Report): { tone: Tone; headline: string; details: string[] } {
  const measured = byGain(facets);
  const unmeasured = facets.filter((facet) => !isMeasured(facet));
  const [tone, headline] = headlineOf(measured, facets);
  const details = [];
  if (measured.length > 1) {
    const weakest = measured[measured.length - 1];
    details.push(`The weakest facet is ${labelOf(weakest.name)}, which is ${gainWords(gainOf(weakest))}.`);
  }
  if (unmeasured.length > 0) details.push(`Too few reviews rate ${namesOf(unmeasured)} to check the model against.`);
  return { tone, headline, details };
}

import type { FacetFindings, Term } from '../recipe.ts';
import { LEVELS, toneOf } from './inputs.ts';
import type { FirstStage } from './parameters.ts';
import { termLayout } from './terms.ts';

const LISTED = 15;
/** Each level's score runs from -1 to 1, so this puts their sum near the standard deviations of a residual. */
const LEVEL_SHARE = 0.4;

/** For each facet, the words and pairs that move its rating most, each way, in the whole-review model. */
export function strongestTerms(
  { words: joined, learnedWords, pairs, review }: FirstStage,
  facetCount: number,
): FacetFindings['terms'][] {
  const words = joined.split(' ');
  const layout = termLayout(learnedWords);
  const { weights, outputs, gain, idf } = review;
  const spell = (term: number): string => `${term & 1 ? '(not) ' : ''}${words[term >> 1]}`;
  function nameOf(column: number): string {
    if (column < layout.opening) return spell(column);
    const [first, second] = pairs.subarray(2 * (column - layout.pairs));
    return `${spell(first)} ${words[second >> 1]}`;
  }

  function strongest(facet: number, sign: number): Term[] {
    const best: { column: number; strength: number }[] = [];
    let bar = 0;
    for (let column = 0; column < idf.length; column++) {
      if (column >= layout.opening && column < layout.pairs) continue;
      const strength = sign * (LEVEL_SHARE * toneOf(review, column) + weights[column * outputs + LEVELS + facet]);
      if (strength <= bar) continue;
      best.push({ column, strength });
      best.sort((a, b) => b.strength - a.strength);
      if (best.length > LISTED) bar = (best.pop() as (typeof best)[number]).strength;
    }
    return best.map(({ column, strength }) => ({ term: nameOf(column), weight: sign * strength * gain }));
  }
  return Array.from({ length: facetCount }, (_, facet) => ({
    positive: strongest(facet, 1),
    negative: strongest(facet, -1),
  }));
}

/** A facet's figures for a group of reviews, as SQL aggregates over `reviews`. */
import type { Scale } from '../reviews/facet.ts';
import type { Figures } from './schemas/figures.ts';
import type { FacetProfile } from './store/profile.ts';
import { joined, type Sql, sql } from './store/sql.ts';
import { isGiven, scoreOf, sentimentOf } from './store/tables.ts';

export const Z_95 = 1.96;
/** The share of the model's error variance that one item's reviews have in common, and that more do not lessen. */
const SHARED_ERROR = 0.05;
/** A mention is praise or a complaint once its sentiment is this far from 0. */
export const CLEAR_SENTIMENT = 0.25;

export const isPraise = (facet: number): Sql => sql`${sentimentOf(facet)} >= ${CLEAR_SENTIMENT}`;
export const isComplaint = (facet: number): Sql => sql`${sentimentOf(facet)} <= ${-CLEAR_SENTIMENT}`;
/** How many rows meet a condition. DuckDB sums this several times as fast as it does `count_if`. */
export const countWhere = (condition: Sql): Sql => sql`count(CASE WHEN ${condition} THEN 1 END)`;

export const endsOf = ({ points }: Scale): [worst: number, best: number] => [points[0], points[points.length - 1]];
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/**
 * With n scores s, p of them predicted, and the model's error variance e:
 *
 *     mean = Σs / n
 *     interval = mean(t) ± 1.96 √((var(t) + e p / (n + 2)) / (n + 2) + 0.05 e (p / n)²)
 *
 * t is s with one made-up review at each end of the scale, as Agresti and Coull (1998) add for a proportion, so that a
 * few reviews that happen to agree prove little. The interval is widened to hold the mean, and cut to the scale.
 */
export function selectFigures({ scale, errorVariance }: FacetProfile, facet: number): Sql {
  const [worst, best] = endsOf(scale);
  const score = scoreOf(facet);
  const [n, total, mentions] = [sql`count(${score})`, sql`sum(${score})::DOUBLE`, sql`count(${sentimentOf(facet)})`];
  const given = countWhere(isGiven(facet));
  const [e, p] = [sql`${errorVariance}::DOUBLE`, sql`(${n} - ${given})`];
  const centre = sql`((${total} + ${worst + best}) / (${n} + 2))`;
  const squares = sql`sum(${score} * ${score})::DOUBLE + ${worst ** 2 + best ** 2}`;
  const variance = sql`((${squares} + ${e} * ${p}) / (${n} + 2) - ${centre} ** 2)`;
  const margin = sql`${Z_95} * sqrt(${variance} / (${n} + 2) + ${SHARED_ERROR} * ${e} * (${p} / ${n}) ** 2)`;
  return sql`{
    reviews: ${n},
    mean: round(${total} / ${n}, 3),
    "interval": {
      low: round(least(${total} / ${n}, greatest(${worst}, ${centre} - ${margin})), 3),
      high: round(greatest(${total} / ${n}, least(${best}, ${centre} + ${margin})), 3)
    },
    mentions: ${mentions},
    praise: round(${countWhere(isPraise(facet))} / nullif(${mentions}, 0), 3),
    complaints: round(${countWhere(isComplaint(facet))} / nullif(${mentions}, 0), 3),
    caveat: CASE WHEN ${mentions} + ${given} = 0 THEN 'unmentioned' END,
    given: ${given}
  }`;
}

export type SelectedFigures = Figures & { given: number };

export const selectEveryFacet = (facets: FacetProfile[]): Sql => sql`[${joined(facets.map(selectFigures))}]`;

/** The model's caveat holds unless every rating is the reviewer's own. */
export function figuresOf({ given, ...figures }: SelectedFigures, profile: FacetProfile): Figures {
  const caveat = figures.caveat ?? (given < figures.reviews ? profile.caveat : undefined);
  return caveat ? { ...figures, caveat } : figures;
}

/** For each step of the scale, from point a to b, how many reviews are above it: Σ clip((s - a) / (b - a), 0, 1). */
export function selectCountsAbove({ scale: { points } }: FacetProfile, facet: number): Sql {
  const score = scoreOf(facet);
  const counts = points.slice(1).map((b, step) => {
    const a = points[step];
    return sql`sum(CASE WHEN ${score} >= ${b} THEN ${b - a} WHEN ${score} > ${a} THEN ${score} - ${a} ELSE 0 END) / ${b - a}`;
  });
  return sql`[${joined(counts)}]::DOUBLE[]`;
}

/**
 * Reviews at each point. A score between two points is shared between them, so the histogram has the scores' own mean.
 * The counts above each step are rounded by largest remainder, which keeps the total of stars to within half a step.
 */
export function distributionOf(reviews: number, countsAbove: number[]): number[] {
  const above = countsAbove.map(Math.floor);
  const remainders = countsAbove.map((count, step) => ({ step, remainder: count - above[step] }));
  const spare = Math.round(remainders.reduce((total, { remainder }) => total + remainder, 0));
  for (const { step } of remainders.sort((a, b) => b.remainder - a.remainder).slice(0, spare)) above[step]++;
  return [reviews, ...above].map((count, point) => count - (above[point] ?? 0));
}

/**
 * What complaints cost. A review's overall rating y is fitted by least squares as
 *
 *     y = a - Σ penalty(f) x(f),    where x(f) is 1 if the review complains of facet f, and else 0
 *
 * so that a facet is not blamed for the complaints that come with its own. Then cost(f) = penalty(f) mean(x(f)).
 */
import { choleskySolver } from '../../learn/cholesky.ts';
import { sum } from '../../learn/metrics.ts';
import { isOverall } from '../../text/facet-names.ts';
import { endsOf, isComplaint, rounded, Z_95 } from '../figures.ts';
import { conditionOf } from '../filter.ts';
import type { Driver, Drivers } from '../schemas/findings.ts';
import type { Filter } from '../schemas/questions.ts';
import type { FacetProfile } from '../store/profile.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { joined, type Sql, sql } from '../store/sql.ts';
import { scoreOf } from '../store/tables.ts';

/** As much as one review that complains and loses nothing. It settles facets that are only complained of together. */
const RIDGE = 1;

/** The reviews that complain of the same facets, with their count, Σy and Σy². */
export interface Pattern {
  /** The coefficients that it has a part in: 0 for the intercept, and f + 1 for each complaint. */
  columns: number[];
  reviews: number;
  total: number;
  squares: number;
}

/** The coefficients (X'X + ridge)⁻¹X'y, and their variances by White's (1980) estimator. */
export function fitPatterns(patterns: Pattern[], size: number): { coefficients: Float64Array; variances: number[] } {
  const gram = new Float64Array(size * size);
  const coefficients = new Float64Array(size);
  for (let at = 1; at < size; at++) gram[at * size + at] = RIDGE;
  for (const { columns, reviews, total } of patterns) {
    for (const row of columns) {
      coefficients[row] += total;
      for (const column of columns) gram[row * size + column] += reviews;
    }
  }
  const solve = choleskySolver(gram, size);
  solve(coefficients);

  const variances = new Array<number>(size).fill(0);
  for (const { columns, reviews, total, squares } of patterns) {
    const fitted = sum(columns.map((column) => coefficients[column]));
    const squaredResiduals = Math.max(0, squares - 2 * fitted * total + reviews * fitted ** 2);
    const influence = new Float64Array(size);
    for (const column of columns) influence[column] = 1;
    solve(influence);
    for (let at = 0; at < size; at++) variances[at] += squaredResiduals * influence[at] ** 2;
  }
  return { coefficients, variances };
}

function meanOutOfFive(facets: FacetProfile[]): Sql {
  const shares = facets.map(({ scale }, at) => {
    const [worst, best] = endsOf(scale);
    return sql`(${scoreOf(at)} - ${worst}) / ${best - worst}`;
  });
  return sql`1 + 4 * (${joined(shares, ' + ')}) / ${facets.length}`;
}

export async function drivers(store: ReviewStore, filter: Filter): Promise<Drivers> {
  const { facets } = store;
  const overall = facets.findIndex(({ name }) => isOverall(name));
  const causes = [...facets.keys()].filter((at) => !isOverall(facets[at].name));
  const bits = causes.map((facet, at) => sql`CASE WHEN ${isComplaint(facet)} THEN ${2 ** at}::BIGINT ELSE 0 END`);
  const rows = await store.all<Omit<Pattern, 'columns'> & { bits: number }>(sql`
    SELECT bits, count(*) AS reviews, sum(y) AS total, sum(y * y) AS squares
    FROM (
      SELECT ${joined([sql`0`, ...bits], ' + ')} AS bits, ${overall < 0 ? meanOutOfFive(facets) : scoreOf(overall)} AS y
      FROM reviews WHERE is_read AND ${await conditionOf(store, filter)}
    ) GROUP BY bits ORDER BY bits`);
  const patterns = rows.map((row) => ({
    ...row,
    columns: [0, ...causes.flatMap((_, at) => ((row.bits >>> at) & 1 ? at + 1 : []))],
  }));
  const countWith = (column: number): number =>
    sum(patterns.map(({ columns, reviews }) => (columns.includes(column) ? reviews : 0)));
  const reviews = countWith(0);
  if (reviews === 0) return { overall: facets[overall]?.name, reviews, drivers: [] };

  const { coefficients, variances } = fitPatterns(patterns, causes.length + 1);
  const found = causes.map((facet, at): Driver => {
    const [complaints, penalty] = [countWith(at + 1), -coefficients[at + 1]];
    const share = complaints / reviews;
    // Both factors are estimates, so by the delta method the variance has a term for each.
    const margin = Z_95 * Math.sqrt(share ** 2 * variances[at + 1] + (penalty ** 2 * share * (1 - share)) / reviews);
    const cost = penalty * share;
    const interval = { low: rounded(cost - margin), high: rounded(cost + margin) };
    const { name, caveat } = facets[facet];
    return {
      facet: name,
      cost: rounded(cost),
      interval,
      complaints,
      share: rounded(share),
      penalty: rounded(penalty),
      caveat,
    };
  });
  return { overall: facets[overall]?.name, reviews, drivers: found.sort((a, b) => b.cost - a.cost) };
}

import type { Scale } from '../../reviews/facet.ts';
import { leastStrength, type Sums, strengthOf } from '../change-test.ts';
import { countWhere, endsOf, isComplaint, rounded } from '../figures.ts';
import { checkDated, conditionOf, facetIndex } from '../filter.ts';
import { describePeriod, periodNumber } from '../periods.ts';
import { explainChanges } from '../quotes/change-reasons.ts';
import type { Change, Changes } from '../schemas/findings.ts';
import type { Filter, ParsedQuery, Period } from '../schemas/questions.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { joined, type Sql, sql } from '../store/sql.ts';
import { isGiven, scoreOf, sentimentOf } from '../store/tables.ts';

const FEWEST_REVIEWS = 5;
/** As a share of the scale: a fifth of a star out of five. With enough reviews, any drift at all would be "real". */
const SMALLEST_CHANGE = 0.05;

export type FoundChange = Omit<Change, 'phrases' | 'quotes'>;
type Counts = Sums & { complaints: number; spoken: number };

/** An item's latest period is left out once two newer ones have begun, since it is then no news. */
function selectCounts(store: ReviewStore, where: Sql, period: Period): Sql {
  const counts = store.facets.map(
    (_, at) => sql`{
      reviews: count(${scoreOf(at)}), total: sum(${scoreOf(at)}), squares: sum(${scoreOf(at)} * ${scoreOf(at)}),
      complaints: ${countWhere(isComplaint(at))}, spoken: count(${sentimentOf(at)}) + ${countWhere(isGiven(at))}
    }`,
  );
  return sql`
    WITH dated AS NOT MATERIALIZED (
      SELECT *, ${periodNumber(period)} AS period FROM reviews WHERE date IS NOT NULL AND ${where}
    ),
    recent AS (
      SELECT item, max(period) AS latest FROM dated GROUP BY item
      QUALIFY latest >= max(latest) OVER () - 1 AND count(*) >= ${2 * FEWEST_REVIEWS}
    ),
    sides AS (
      SELECT item, latest, period = latest AS is_after, [${joined(counts)}] AS counts
      FROM dated JOIN recent USING (item) GROUP BY ALL HAVING count(*) >= ${FEWEST_REVIEWS}
    )
    SELECT item, latest, list(counts ORDER BY is_after) AS sides FROM sides GROUP BY ALL HAVING count(*) = 2 ORDER BY item`;
}

/** The greater of the strengths of the scores and of the share of complaints, if that moved the same way. */
function strengthOfEither(before: Counts, after: Counts, scale: Scale): number {
  const [earlier, later] = [before, after].map(({ reviews, complaints }) => ({
    reviews,
    total: complaints,
    squares: complaints,
  }));
  const rise = (from: Sums, to: Sums): number => to.total / to.reviews - from.total / from.reviews;
  const agrees = rise(before, after) * rise(earlier, later) < 0;
  return Math.max(strengthOf(before, after, scale), agrees ? strengthOf(earlier, later, { points: [0, 1] }) : 0);
}

/** Every change, the strongest first, and how many items were compared. */
export async function findChanges(
  store: ReviewStore,
  period: Period,
  filter: Filter = {},
): Promise<{ compared: number; found: FoundChange[] }> {
  const items = await store.all<{ item: string; latest: number; sides: [Counts[], Counts[]] }>(
    selectCounts(store, await conditionOf(store, filter), period),
  );
  const least = leastStrength(2 * items.length * store.facets.length);
  const found = items.flatMap(({ item, latest, sides }) =>
    store.facets.flatMap(({ name: facet, scale, caveat }, at): FoundChange[] => {
      const [earlier, later] = [sides[0][at], sides[1][at]];
      if (Math.min(earlier.reviews, later.reviews) < FEWEST_REVIEWS) return [];
      const [before, after] = [earlier.total / earlier.reviews, later.total / later.reviews];
      const [worst, best] = endsOf(scale);
      const strength = strengthOfEither(earlier, later, scale);
      // A facet that no review of the period speaks of has only followed their tone.
      if (strength < least || Math.abs(after - before) < SMALLEST_CHANGE * (best - worst) || later.spoken === 0)
        return [];
      const { name, from, to } = describePeriod(period, latest);
      const figures = { before: rounded(before), after: rounded(after), strength: rounded(strength) };
      const reviews = { before: earlier.reviews, after: later.reviews };
      const complaints = {
        before: rounded(earlier.complaints / earlier.reviews),
        after: rounded(later.complaints / later.reviews),
      };
      return [{ item, facet, period: name, from, to, ...figures, reviews, complaints, caveat }];
    }),
  );
  return { compared: items.length, found: found.sort((a, b) => b.strength - a.strength) };
}

export async function changes(store: ReviewStore, query: ParsedQuery<'changes'>): Promise<Changes> {
  const { period, facet, limit, ...filter } = query;
  if (facet !== undefined) facetIndex(store.facets, facet);
  await checkDated(store);
  const { compared, found } = await findChanges(store, period, filter);
  const wanted = found.filter((change) => change.facet === (facet ?? change.facet));
  const shown = wanted.slice(0, limit);
  const reasons = await explainChanges(store, await conditionOf(store, filter), shown);
  return { compared, total: wanted.length, changes: shown.map((change, at) => ({ ...change, ...reasons[at] })) };
}

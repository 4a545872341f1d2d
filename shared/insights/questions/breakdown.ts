import { figuresOf, type SelectedFigures, selectEveryFacet } from '../figures.ts';
import { checkDated, conditionOf, findSegment } from '../filter.ts';
import { describePeriod, isPeriod, periodNumber } from '../periods.ts';
import type { ParsedQuery } from '../schemas/questions.ts';
import type { Breakdown } from '../schemas/scorecard.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { type Sql, sql } from '../store/sql.ts';

const MOST_GROUPS = 500;

async function groupingOf(store: ReviewStore, by: string): Promise<Sql> {
  if (by === 'item') return sql`item`;
  if (!isPeriod(by)) return sql`segments[${await findSegment(store, by)}]`;
  await checkDated(store);
  return periodNumber(by);
}

export async function breakdown(store: ReviewStore, { by, ...filter }: ParsedQuery<'breakdown'>): Promise<Breakdown> {
  const { facets } = store;
  const rows = await store.all<{ value?: string; reviews: number; figures: SelectedFigures[]; total: number }>(sql`
    SELECT ${await groupingOf(store, by)} AS value, count(*) AS reviews, ${selectEveryFacet(facets)} AS figures,
      sum(count(*)) OVER () AS total
    FROM reviews WHERE ${await conditionOf(store, filter)} GROUP BY 1
    ORDER BY value IS NULL, ${isPeriod(by) ? sql`value DESC` : sql`count(*) DESC, value`} LIMIT ${MOST_GROUPS}`);

  const groups = rows.flatMap(({ value, reviews, figures }) => {
    if (value === undefined) return [];
    const { name: group, ...days } = isPeriod(by) ? describePeriod(by, Number(value)) : { name: value };
    const rated = facets.flatMap((facet, at) =>
      figures[at].reviews > 0 ? { name: facet.name, ...figuresOf(figures[at], facet) } : [],
    );
    return { group, ...days, reviews, facets: rated };
  });
  const leftOut = groups.reduce((rest, { reviews }) => rest - reviews, rows[0]?.total ?? 0);
  return { by, groups: isPeriod(by) ? groups.reverse() : groups, leftOut };
}

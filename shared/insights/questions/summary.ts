import { conditionOf } from '../filter.ts';
import type { Filter } from '../schemas/questions.ts';
import type { Summary } from '../schemas/scorecard.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { sql } from '../store/sql.ts';

const MOST_VALUES = 100;

export async function summary(store: ReviewStore, filter: Filter): Promise<Summary> {
  const where = await conditionOf(store, filter);
  const [counts] = await store.all<Omit<Summary, 'facets' | 'segments'>>(sql`
    SELECT count(*) AS reviews, coalesce(sum(repeats), 0) AS repeats, count(DISTINCT item) AS items,
      count(*) - count(date) AS undated, min(date) AS "from", max(date) AS "to"
    FROM reviews WHERE ${where}`);
  const segments = await store.all<Summary['segments'][number]>(sql`
    WITH pairs AS (SELECT unnest(map_entries(segments), recursive := true) FROM reviews WHERE ${where}),
    counted AS (SELECT key AS name, value, count(*) AS reviews FROM pairs GROUP BY ALL)
    SELECT name, list({value: value, reviews: reviews} ORDER BY reviews DESC, value)[:${MOST_VALUES}] AS "values"
    FROM counted GROUP BY name ORDER BY name`);
  return { ...counts, facets: store.facets.map(({ name, scale, caveat }) => ({ name, scale, caveat })), segments };
}

import { itemKeyOf } from '../../reviews/review.ts';
import { figuresOf, type SelectedFigures, selectFigures } from '../figures.ts';
import { conditionOf, facetIndex } from '../filter.ts';
import { pageOf, startOf } from '../paging.ts';
import type { ParsedQuery } from '../schemas/questions.ts';
import type { RankingPage } from '../schemas/scorecard.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { sql } from '../store/sql.ts';

interface Ranked {
  rank: number;
  item: string;
  figures: SelectedFigures;
  total: number;
}

/**
 * Best first goes by the low end of an item's interval and worst first by the high end, so that one review tops
 * neither list. Items that no review speaks for come last, and after them, if `unrated` is set, those with no rating.
 */
export async function rankItems(store: ReviewStore, query: ParsedQuery<'ranking'>, unrated = false): Promise<Ranked[]> {
  const { order, search = '', minReviews, limit, cursor } = query;
  const facet = facetIndex(store.facets, query.facet);
  const cautiously =
    order === 'best' ? sql`figures.interval.low DESC, figures.mean DESC` : sql`figures.interval.high, figures.mean`;
  return store.all(sql`
    WITH items AS (
      SELECT item_key, any_value(item) AS item, ${selectFigures(store.facets[facet], facet)} AS figures
      FROM reviews WHERE ${await conditionOf(store, query)} GROUP BY item_key
    ),
    ranked AS (
      SELECT *, row_number() OVER (ORDER BY figures.reviews = 0, figures.caveat IS NOT NULL, ${cautiously}, item) AS rank
      FROM items WHERE figures.reviews >= ${unrated && minReviews <= 1 ? 0 : Math.max(1, minReviews)}
    )
    SELECT rank, item, figures, count(*) OVER () AS total FROM ranked WHERE contains(item_key, ${itemKeyOf(search)})
    ORDER BY rank LIMIT ${limit} OFFSET ${startOf(cursor)}`);
}

export async function ranking(store: ReviewStore, query: ParsedQuery<'ranking'>): Promise<RankingPage> {
  const facet = store.facets[facetIndex(store.facets, query.facet)];
  const ranked = await rankItems(store, query);
  const items = ranked.map(({ rank, item, figures }) => ({ rank, item, ...figuresOf(figures, facet) }));
  return { facet: facet.name, items, ...pageOf(query.cursor, items.length, ranked[0]?.total ?? 0) };
}

import { FacetrateError } from '../../errors.ts';
import { distributionOf, figuresOf, type SelectedFigures, selectCountsAbove, selectEveryFacet } from '../figures.ts';
import { conditionOf } from '../filter.ts';
import { pageOf } from '../paging.ts';
import { createPhraseCounter } from '../quotes/facet-phrases.ts';
import { passagesOf, sampleReviews } from '../quotes/sample.ts';
import { chooseSnippets } from '../quotes/snippets.ts';
import { ALL_ITEMS, type BothWays, type Phrase } from '../schemas/figures.ts';
import type { Filter, ParsedQuery } from '../schemas/questions.ts';
import type { FacetCard, Scorecard, ScorecardPage } from '../schemas/scorecard.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { joined, type Sql, sql } from '../store/sql.ts';
import { rankItems } from './ranking.ts';

export const SAMPLE_SIZE = 500;
const PHRASES = 10;
/** A page ends early once its items have this many reviews to read, which bounds its time and memory. */
const SAMPLED_A_PAGE = 20_000;

interface Counted {
  name: string;
  item: string;
  reviews: number;
  repeats: number;
  figures: SelectedFigures[];
  above: number[][];
}

const commonest = ({ positive, negative }: BothWays<Phrase>): BothWays<Phrase> => ({
  positive: positive.slice(0, PHRASES),
  negative: negative.slice(0, PHRASES),
});

/** A scorecard for each group of the reviews that meet a condition. */
async function scorecardsOf(store: ReviewStore, where: Sql, group: Sql): Promise<Scorecard[]> {
  const { facets } = store;
  const groups = await store.all<Counted>(sql`
    SELECT ${group} AS name, CASE WHEN min(item) = max(item) THEN min(item) ELSE ${ALL_ITEMS} END AS item,
      count(*) AS reviews, sum(repeats) AS repeats,
      ${selectEveryFacet(facets)} AS figures, [${joined(facets.map(selectCountsAbove))}] AS above
    FROM reviews WHERE ${where} GROUP BY 1`);
  const samples = await sampleReviews(store, where, SAMPLE_SIZE, group);
  const countPhrases = await createPhraseCounter(store.profile);

  return groups.map(({ name, item, reviews, repeats, figures, above }) => {
    const sample = (samples.get(name) ?? []).map((review) => passagesOf(review));
    const [phrasesOf, snippets] = [countPhrases(sample), chooseSnippets(sample, facets.length)];
    const cards = facets.flatMap((facet, at): FacetCard[] => {
      const own = figures[at];
      if (own.reviews === 0) return [];
      const counts = {
        ...figuresOf(own, facet),
        given: own.given,
        distribution: distributionOf(own.reviews, above[at]),
      };
      return [
        { name: facet.name, scale: facet.scale, ...counts, phrases: commonest(phrasesOf(at)), snippets: snippets[at] },
      ];
    });
    return { item, reviews, repeats, sampled: sample.length, phrases: commonest(phrasesOf()), facets: cards };
  });
}

export async function scorecard(store: ReviewStore, filter: Filter): Promise<Scorecard> {
  const [card] = await scorecardsOf(store, await conditionOf(store, filter), sql`''`);
  if (card) return card;
  throw new FacetrateError('no-reviews', 'No review matches those items, dates and segments.');
}

export async function scorecards(store: ReviewStore, query: ParsedQuery<'scorecards'>): Promise<ScorecardPage> {
  const ranked = await rankItems(store, query, true);
  const items: string[] = [];
  let sampled = 0;
  for (const { item, figures } of ranked) {
    items.push(item);
    sampled += Math.min(figures.reviews, SAMPLE_SIZE);
    if (sampled >= SAMPLED_A_PAGE) break;
  }
  const page = pageOf(query.cursor, items.length, ranked[0]?.total ?? 0);
  if (items.length === 0) return { scorecards: [], ...page };
  const where = sql`${await conditionOf(store, query)} AND item IN (SELECT unnest(${items}))`;
  const cards = new Map((await scorecardsOf(store, where, sql`item`)).map((card) => [card.item, card]));
  return { scorecards: items.map((item) => cards.get(item) as Scorecard), ...page };
}

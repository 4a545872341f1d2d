/** Why a rating moved: the phrases that rose, and quotes from the period. */
import { rounded } from '../figures.ts';
import { facetIndex } from '../filter.ts';
import type { Change } from '../schemas/findings.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { type Sql, sql } from '../store/sql.ts';
import { createPhraseCounter } from './facet-phrases.ts';
import { passagesOf, type SampledPassage, sampleReviews } from './sample.ts';
import { chooseSnippets } from './snippets.ts';

/** How many of an item's reviews are read from the period, and how many from before it. */
const SAMPLE_SIZE = 60;
const PHRASES = 5;

type Reasons = Pick<Change, 'phrases' | 'quotes'>;

export async function explainChanges(
  store: ReviewStore,
  where: Sql,
  changes: Pick<Change, 'item' | 'facet' | 'from' | 'before' | 'after'>[],
): Promise<Reasons[]> {
  if (changes.length === 0) return [];
  const starts = new Map(changes.map(({ item, from }) => [item, from]));
  const startOfItem = sql`map(${[...starts.keys()]}, ${[...starts.values()]}::DATE[])[item]`;
  const samples = await sampleReviews(
    store,
    sql`${where} AND date IS NOT NULL AND item IN (SELECT unnest(${[...starts.keys()]}))`,
    SAMPLE_SIZE,
    sql`CASE WHEN date < ${startOfItem} THEN 'before ' ELSE 'after ' END || item`,
  );
  const countPhrases = await createPhraseCounter(store.profile);

  return changes.map((change) => {
    const facet = facetIndex(store.facets, change.facet);
    const way = change.after < change.before ? 'negative' : 'positive';
    // Passages that lean the other way add little to this side, and tagging them is slow.
    const leans = ({ sentiments }: SampledPassage): boolean => sentiments[0] * (change.after - change.before) > 0;
    const [earlier, later] = ['before', 'after'].map((side) =>
      (samples.get(`${side} ${change.item}`) ?? []).map((text) => {
        const review = passagesOf(text, facet);
        return { ...review, passages: review.passages.filter(leans) };
      }),
    );
    const counts = new Map(countPhrases(earlier)(facet)[way].map(({ phrase, count }) => [phrase, count]));
    const phrases = countPhrases(later)(facet)
      [way].map(({ phrase, count }) => {
        const before = rounded((counts.get(phrase) ?? 0) / (earlier.length || 1));
        return { phrase, count, before, after: rounded(count / later.length) };
      })
      .filter(({ count, before, after }) => count > 1 && after > before)
      .sort((a, b) => b.after - b.before - (a.after - a.before));
    return { phrases: phrases.slice(0, PHRASES), quotes: chooseSnippets(later, store.facets.length)[facet][way] };
  });
}

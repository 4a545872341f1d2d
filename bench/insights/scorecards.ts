/** How well scorecards order hotels from the text alone, against the means of their reviewers' own ratings. */
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Insights } from '../../shared/insights/schemas/questions.ts';
import { mean } from '../../shared/learn/metrics.ts';
import type { Review } from '../data.ts';
import { decimal, percent } from '../figures.ts';
import { byItem, spearman } from './asking.ts';

const FEWEST_REVIEWS = 30;

export async function scorecardTable(insights: Insights, reviews: Review[]): Promise<string> {
  const large = new Map([...byItem(reviews)].filter(([, own]) => own.length >= FEWEST_REVIEWS));
  const names = (await insights.ask('summary')).facets.map(({ name }) => name);
  const [correlations, coverages]: number[][] = [[], []];
  for (const facet of names) {
    const ranked = (await insights.ask('ranking', { facet, limit: 100_000 })).items.flatMap((entry) => {
      const ratings = large.get(entry.item)?.flatMap((review) => review.ratings[facet] ?? []) ?? [];
      return ratings.length > 0 ? { ...entry, truth: mean(ratings) } : [];
    });
    correlations.push(
      spearman(
        ranked.map((entry) => entry.mean),
        ranked.map(({ truth }) => truth),
      ),
    );
    coverages.push(mean(ranked.map(({ interval, truth }) => Number(interval.low <= truth && truth <= interval.high))));
  }
  return markdownTable(
    [`Over ${large.size} hotels`, 'Mean', ...names],
    [
      ['Spearman correlation', ...[mean(correlations), ...correlations].map(decimal)],
      ['Interval holds the true mean', ...[mean(coverages), ...coverages].map(percent)],
    ],
  );
}

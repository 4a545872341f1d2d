/** `drivers` from the text alone, against the same sum done on the reviewers' own ratings. */
import { fitPatterns } from '../../shared/insights/questions/drivers.ts';
import type { Insights } from '../../shared/insights/schemas/questions.ts';
import { mean } from '../../shared/learn/metrics.ts';
import type { Review } from '../data.ts';
import { decimal } from '../figures.ts';
import { spearman } from './asking.ts';

/** A reviewer complains of a facet by giving it this many stars of five, or fewer. */
const COMPLAINT = 2;

export async function driversRow(name: string, insights: Insights, reviews: Review[]): Promise<string[]> {
  const { drivers } = await insights.ask('drivers');
  const patterns = reviews
    .filter(({ ratings }) => ratings.overall !== undefined)
    .map(({ ratings }) => ({
      columns: [0, ...drivers.flatMap(({ facet }, at) => (ratings[facet] <= COMPLAINT ? at + 1 : []))],
      reviews: 1,
      total: ratings.overall,
      squares: ratings.overall ** 2,
    }));
  const { coefficients } = fitPatterns(patterns, drivers.length + 1);
  const truths = drivers.map(({ facet }, at) => ({
    facet,
    cost: -coefficients[at + 1] * mean(patterns.map(({ columns }) => Number(columns.includes(at + 1)))),
  }));
  const costs = (found: { cost: number }[]): number[] => found.map(({ cost }) => cost);
  const firstOf = (found: typeof truths): string =>
    found
      .toSorted((a, b) => b.cost - a.cost)
      .slice(0, 3)
      .map(({ facet }) => facet)
      .join(', ');
  return [name, decimal(spearman(costs(drivers), costs(truths))), firstOf(drivers), firstOf(truths)];
}

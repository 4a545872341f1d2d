import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Model } from '../../shared/index.ts';
import { type OpenInsights, openInsights } from '../../shared/insights/open-insights.ts';
import { sum } from '../../shared/learn/metrics.ts';
import { type Review, writeLines } from '../data.ts';

/** Asks about reviews with their ratings taken out. */
export async function withoutRatings<Result>(
  scratch: string,
  model: Model,
  reviews: Review[],
  ask: (insights: OpenInsights) => Promise<Result>,
): Promise<Result> {
  const unrated = reviews.map((review) => ({ ...review, ratings: {} }));
  const insights = await openInsights(await writeLines(join(scratch, `${randomUUID()}.jsonl`), unrated), model);
  return ask(insights).finally(() => insights.close());
}

/** Ranks less their mean. Equal values share one. */
const centredRanks = (values: number[]): number[] =>
  values.map((value) => sum(values.map((other) => Math.sign(value - other))) / 2);

export function spearman(a: number[], b: number[]): number {
  const [x, y] = [centredRanks(a), centredRanks(b)];
  const dot = (left: number[], right: number[]): number => sum(left.map((value, at) => value * right[at]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

export function byItem<Entry extends Review>(reviews: Entry[]): Map<string, Entry[]> {
  const items = new Map<string, Entry[]>();
  for (const review of reviews) items.set(review.item ?? '', [...(items.get(review.item ?? '') ?? []), review]);
  return items;
}

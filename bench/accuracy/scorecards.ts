/** How well scorecards order hotels from the text alone, against the means of their reviewers' own ratings. */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Standing } from '../../shared/insights/ranking.ts';
import { Tallies } from '../../shared/insights/tally.ts';
import { tallyReviews } from '../../shared/insights/tally-reviews.ts';
import { mean, sum } from '../../shared/learn/metrics.ts';
import type { Model } from '../../shared/model/model.ts';
import { openReviews, type ReviewRow } from '../../shared/reviews/review-reader.ts';

const FEWEST_REVIEWS = 30;

export interface ScorecardAccuracy {
  items: number;
  /** `coverage` is the share of items whose interval holds their true mean. */
  facets: { name: string; spearman: number; coverage: number }[];
  meanSpearman: number;
}

/** Ranks less their mean. Equal values share one. */
const centredRanks = (values: number[]): number[] =>
  values.map((value) => sum(values.map((other) => Math.sign(value - other))) / 2);

function spearman(a: number[], b: number[]): number {
  const [x, y] = [centredRanks(a), centredRanks(b)];
  const dot = (left: number[], right: number[]): number => sum(left.map((value, at) => value * right[at]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

export async function measureScorecards(
  data: string,
  model: Model,
  name = 'hotels/test.jsonl.gz',
): Promise<ScorecardAccuracy> {
  const file = { name, open: () => createReadStream(join(data, name)) };
  const rows: ReviewRow[] = [];
  for await (const batch of (await openReviews(file, { facets: model.facets })).batches) rows.push(...batch);
  const truth = new Tallies(model);
  truth.addRows(
    rows,
    rows.map(() => ({ error: { code: 'unrated', message: 'Only the given ratings count.' } })),
  );
  const { tallies } = await tallyReviews(model, [rows.map((row) => ({ ...row, given: [] }))]);

  const large = new Set(
    [...truth.items.values()].filter(({ reviews }) => reviews >= FEWEST_REVIEWS).map(({ item }) => item),
  );
  const [estimates, truths] = [tallies.standings(), truth.standings()];
  const facets = model.facets.map(({ name }, facet) => {
    const predicted = new Map(estimates[facet].map((standing) => [standing.item, standing]));
    const actual = truths[facet].filter(({ item }) => large.has(item) && predicted.has(item));
    const guessed = actual.map(({ item }) => predicted.get(item) as Standing);
    const held = guessed.map(({ interval }, at) =>
      Number(interval.low <= actual[at].mean && actual[at].mean <= interval.high),
    );
    const means = (standings: Standing[]): number[] => standings.map((standing) => standing.mean);
    return { name, spearman: spearman(means(guessed), means(actual)), coverage: mean(held) };
  });
  return { items: large.size, facets, meanSpearman: mean(facets.map((facet) => facet.spearman)) };
}

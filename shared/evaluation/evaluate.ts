import type { Config } from '../config/config.ts';
import { FacetrateError } from '../errors.ts';
import { caveatOf } from '../model/caveat.ts';
import type { Model } from '../model/model.ts';
import type { Report } from '../model/report.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { openReviews } from '../reviews/review-reader.ts';
import { isOverall } from '../text/facet-names.ts';
import { quoteAll } from '../wording.ts';
import { errorsIn, meanOverFacets, measureFacet } from './reporting.ts';

export interface Evaluation extends Report {
  /** How many rows add to no figure, by reason. */
  skipped: Record<string, number>;
  /** On the columns that were converted or left unread. */
  notes: string[];
}

/** The model's report, with its figures taken on a file of rated reviews. A rating off the scale counts as its nearest point. */
export async function evaluate(
  model: Model,
  file: ReviewFile,
  config?: Config,
  onProgress?: (rows: number) => void,
): Promise<Evaluation> {
  const { facets } = model;
  const seen = facets.map(() => ({
    truths: [] as number[],
    ratings: [] as number[],
    balanced: [] as number[],
    probabilities: [] as number[],
    informed: { truths: [] as number[], ratings: [] as number[] },
  }));
  const skipped = new Map<string, number>();
  const skip = (reason: string): unknown => skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
  const overall = facets.findIndex(({ name }) => isOverall(name));
  // As in training, a review informs its facets by its overall rating alone, if the model has that facet.
  const informing = (given: (number | undefined)[]): (number | undefined)[] =>
    given.map((rating, facet) => (overall < 0 || facet === overall ? rating : undefined));
  let reviews = 0;
  const input = await openReviews(file, { facets, config });
  for await (const chunk of input.chunks) {
    const rows = chunk.filter(({ given }) => given.some((rating) => rating !== undefined));
    for (const { error, given } of chunk)
      if (given.every((rating) => rating === undefined)) skip(error?.code ?? 'no-rating');
    const [plain, balanced] = [false, true].map(await model.readRecords(rows, { textOnly: true }));
    const informed = (await model.readRecords(rows.map((row) => ({ ...row, given: informing(row.given) }))))(false);
    for (const [at, { given }] of rows.entries()) {
      const [result, balancedResult, informedResult] = [plain[at], balanced[at], informed[at]];
      if ('error' in result) skip(result.error.code);
      if ('error' in result || 'error' in balancedResult || 'error' in informedResult) continue;
      reviews++;
      for (const [facet, { name, scale }] of facets.entries()) {
        const truth = given[facet];
        if (truth === undefined) continue;
        seen[facet].truths.push(nearestPoint(scale, truth));
        seen[facet].ratings.push(scale.points.indexOf(result.facets[name].rating));
        seen[facet].balanced.push(scale.points.indexOf(balancedResult.facets[name].rating));
        seen[facet].probabilities.push(...(result.facets[name].probabilities ?? []));
        if (!informedResult.informedBy?.some((other) => other !== name)) continue;
        seen[facet].informed.truths.push(nearestPoint(scale, truth));
        seen[facet].informed.ratings.push(scale.points.indexOf(informedResult.facets[name].rating));
      }
    }
    onProgress?.(reviews);
  }
  if (reviews === 0) {
    const names = quoteAll(facets.map(({ name }) => name));
    throw new FacetrateError(
      'no-ratings',
      `${file.name} has no readable review with a rating for any of the model's facets: ${names}. ${input.notes.join(' ')}`.trim(),
    );
  }
  const reports = facets.flatMap((facet, at) => {
    const { truths, ratings, balanced, probabilities, informed } = seen[at];
    const outcomes = {
      truths: new Int8Array(truths),
      ratings: new Int8Array(ratings),
      balancedRatings: new Int8Array(balanced),
      probabilities: probabilities.length > 0 ? new Float32Array(probabilities) : undefined,
    };
    if (truths.length === 0) return [];
    const measures = measureFacet(facet.scale, outcomes, model.ratingCounts[at]);
    const withRatings = informed.truths.length > 0 ? errorsIn(informed, facet.scale.points) : undefined;
    return {
      ...model.report.facets[at],
      calibration: undefined,
      ...measures,
      informed: withRatings,
      caveat: caveatOf(measures),
    };
  });
  const leftOut = facets
    .filter((_, at) => seen[at].truths.length === 0)
    .map(({ name }) => ({ name, reason: 'the file has no rating for it' }));
  return {
    recipe: model.recipe,
    reviews,
    mean: meanOverFacets(reports),
    facets: reports,
    leftOut,
    skipped: Object.fromEntries(skipped),
    notes: input.notes,
  };
}

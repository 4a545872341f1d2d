/** Whether a new version goes live by itself. */
import type { Config } from '../config/config.ts';
import { type Comparison, comparePredictions, type FacetPredictions, verdictOn } from '../evaluation/comparison.ts';
import { countRatings, medianOf } from '../learn/metrics.ts';
import { formatCount } from '../wording.ts';
import { type Coverage, lossOf } from './coverage.ts';

/** What the gate knows of a version. The predictions are from the text alone. */
export interface JudgedVersion {
  version: number;
  coverage: Coverage;
  predictions: FacetPredictions[];
}

/** Fewer shared reviews than this, or than this share of the live version's, say too little of the whole. */
const LEAST_SHARED_REVIEWS = 30;
const LEAST_SHARED_SHARE = 0.1;
const MEND = 'Check the files that changed, or promote it if this is what you meant.';

function medianBaseline(facet: FacetPredictions): FacetPredictions {
  const median = medianOf(countRatings(facet.given, facet.scale.points.length));
  return { ...facet, predicted: new Int8Array(facet.given.length).fill(median) };
}

const againstBaseline = (facets: FacetPredictions[]): Comparison =>
  comparePredictions(facets.map(medianBaseline), facets);

function behindBaseline(own: Comparison, live?: Comparison): string | undefined {
  // A few dozen reviews seldom prove a lead, so proof is asked only where a proven model would be replaced.
  const standardError = live?.verdict === 'better' ? own.standardError : 0;
  if (own.reviews === 0 || verdictOn({ ...own, standardError }) === 'better') return undefined;
  return (
    `It does not clearly beat the median baseline: its error is ${own.candidate.toFixed(3)} against ` +
    `${own.base.toFixed(3)}, over ${own.reviews} reviews. Check that the ratings belong to their texts, or add reviews.`
  );
}

/**
 * For versions with different reviews. Each one's error is taken as a share of its own baseline's, which is free of
 * the scale and of how spread out the ratings are. The two samples are independent, so their variances add.
 */
function behindOnOwnReviews(own: Comparison, live: Comparison, version: number): string | undefined {
  const [candidate, base] = [own, live].map((errors) => errors.candidate / errors.base);
  const standardError = Math.hypot(own.standardError / own.base, live.standardError / live.base);
  if (!(candidate > base) || verdictOn({ base, candidate, standardError }) !== 'worse') return undefined;
  return (
    `It is clearly worse than version ${version}, with which it shares few reviews: its error is ` +
    `${Math.round(100 * candidate)}% of the median baseline's, against ${Math.round(100 * base)}%. ${MEND}`
  );
}

function behindOnSharedReviews({ reviews, base, candidate, verdict }: Comparison, version: number): string | undefined {
  if (verdict !== 'worse') return undefined;
  return (
    `It is clearly worse than version ${version} on the ${formatCount(reviews)} reviews that both saw: its error is ` +
    `${candidate.toFixed(3)} against ${base.toFixed(3)}. ${MEND}`
  );
}

/** Why a version must be held, or undefined if it may go live. `config` is the one that it was trained with. */
export function reasonToHold(candidate: JudgedVersion, config: Config, live?: JudgedVersion): string | undefined {
  const own = againstBaseline(candidate.predictions);
  if (!live) return behindBaseline(own);
  const loss = lossOf(candidate.coverage, live.coverage, config);
  if (loss) return `Beside version ${live.version}, it ${loss} ${MEND}`;

  const liveOwn = againstBaseline(live.predictions);
  const shared = comparePredictions(live.predictions, candidate.predictions);
  const sharesEnough = shared.reviews >= Math.max(LEAST_SHARED_REVIEWS, LEAST_SHARED_SHARE * liveOwn.reviews);
  return (
    behindBaseline(own, liveOwn) ??
    (sharesEnough ? behindOnSharedReviews(shared, live.version) : behindOnOwnReviews(own, liveOwn, live.version))
  );
}

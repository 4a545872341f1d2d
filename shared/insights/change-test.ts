/**
 * Whether two groups of ratings really differ. Ratings are bounded and lean to the top, so a few poor ones are far
 * likelier than a normal curve says. The likelihood-ratio test of a quasi-binomial model allows for that (McCullagh
 * and Nelder 1989). With each score put on 0 to 1, group g having n(g) scores of mean m(g), and m the mean of all:
 *
 *     strength = √(2 Σ n(g) KL(m(g), m) / φ),    KL(a, b) = a ln(a / b) + (1 - a) ln((1 - a) / (1 - b))
 *
 * The dispersion φ is the variance of all the scores over m (1 - m). Where nothing changed, strength is about |N(0, 1)|.
 */
import type { Scale } from '../reviews/facet.ts';
import { endsOf } from './figures.ts';

/** The chance of any false alarm in one whole answer. */
const FALSE_ALARMS = 0.05;

/** The count of some scores, their sum, and the sum of their squares. */
export interface Sums {
  reviews: number;
  total: number;
  squares: number;
}

const divergence = (a: number, b: number): number =>
  (a > 0 ? a * Math.log(a / b) : 0) + (a < 1 ? (1 - a) * Math.log((1 - a) / (1 - b)) : 0);

export function strengthOf(before: Sums, after: Sums, scale: Scale): number {
  const [worst, best] = endsOf(scale);
  const unit = ({ reviews, total }: Omit<Sums, 'squares'>): number => (total / reviews - worst) / (best - worst);
  const all = { reviews: before.reviews + after.reviews, total: before.total + after.total };
  const mean = unit(all);
  const variance =
    ((before.squares + after.squares) / all.reviews - (all.total / all.reviews) ** 2) / (best - worst) ** 2;
  if (variance < 1e-9 || mean <= 0 || mean >= 1) return 0;
  const deviance =
    2 * (before.reviews * divergence(unit(before), mean) + after.reviews * divergence(unit(after), mean));
  return Math.sqrt((Math.max(0, deviance) * mean * (1 - mean)) / variance);
}

/** The strength that counts among so many tests: Bonferroni's bound, with P(|N(0, 1)| > z) ≤ exp(-z² / 2). */
export const leastStrength = (tests: number): number => Math.sqrt(2 * Math.log(tests / FALSE_ALARMS));

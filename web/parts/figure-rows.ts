import type { Figures } from '../../shared/insights/schemas/figures.ts';

/** A facet's figures as the columns of a CSV file. */
export const figureColumns = ({ interval, ...figures }: Figures): Record<string, string | number | undefined> => ({
  reviews: figures.reviews,
  mean: figures.mean,
  low: interval.low,
  high: interval.high,
  mentions: figures.mentions,
  praise: figures.praise,
  complaints: figures.complaints,
  caveat: figures.caveat,
});

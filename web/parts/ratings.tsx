import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Figures } from '../../shared/insights/schemas/figures.ts';
import type { Scale } from '../../shared/reviews/facet.ts';
import { percent } from '../wording.ts';
import { type Option, Tabs } from './controls.tsx';

const STAR_WIDTH = 20;
const FIVE_STARS = [0, 1, 2, 3, 4]
  .map((star) => `M${star * STAR_WIDTH + 10} .8l2.8 5.8 6.3.9-4.6 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.6-4.4 6.3-.9z`)
  .join('');

export const pointName = (scale: Scale, index: number): string => scale.labels?.[index] ?? String(scale.points[index]);

export const topOf = (scale: Scale): number => scale.points[scale.points.length - 1];

/** Five stars, filled in proportion. A scale that starts below zero, such as -2 to 2, runs from one star to five. */
export function Stars({ value, scale }: { value: number; scale: Scale }): JSX.Element {
  const id = useId();
  const [bottom] = scale.points;
  const share = bottom < 0 ? 0.2 + (0.8 * (value - bottom)) / (topOf(scale) - bottom) : value / topOf(scale);
  const label = `${Number(value.toFixed(2))} out of ${topOf(scale)}`;
  return (
    <svg class="stars" viewBox={`0 0 ${5 * STAR_WIDTH} 19`} role="img" aria-label={label}>
      <linearGradient id={id}>
        <stop offset={share} stop-color="var(--star)" />
        <stop offset={share} stop-color="var(--line)" />
      </linearGradient>
      <path d={FIVE_STARS} fill={`url(#${id})`} />
    </svg>
  );
}

export function MeanRating({ mean, scale }: { mean: number; scale: Scale }): JSX.Element {
  return (
    <span class="row unbroken">
      <strong>
        {mean.toFixed(2)}
        {topOf(scale) !== 5 && <span class="muted small">/{topOf(scale)}</span>}
      </strong>
      <Stars value={mean} scale={scale} />
    </span>
  );
}

/** The interval as a band on the whole scale, with a dot at the mean. */
export function Interval({ mean, interval: { low, high }, scale }: Figures & { scale: Scale }): JSX.Element {
  const at = (value: number): string => `${(100 * (value - scale.points[0])) / (topOf(scale) - scale.points[0])}%`;
  return (
    <span class="row unbroken">
      <span class="interval" style={{ '--low': at(low), '--high': at(high), '--mean': at(mean) }} />
      <span class="muted small">{`${low.toFixed(2)} to ${high.toFixed(2)}`}</span>
    </span>
  );
}

interface HistogramProps {
  scale: Scale;
  /** Counts or probabilities, in the scale's order. */
  values: number[];
  /** The point to pick out. With none, all are. */
  marked?: number;
}

export function Histogram({ scale, values, marked }: HistogramProps): JSX.Element {
  const most = Math.max(...values) || 1;
  const total = values.reduce((sum, value) => sum + value, 0) || 1;
  const shares = values.map((value, index) => `${pointName(scale, index)}: ${percent(value / total)}`);
  const isLabelled = (index: number): boolean => values.length <= 7 || index === 0 || index === values.length - 1;
  return (
    <div class="histogram" role="img" aria-label={shares.join(', ')} title={shares.join('\n')}>
      {scale.points.map((point, index) => (
        <span key={point} class={(marked ?? point) === point ? 'marked' : undefined}>
          <i style={{ height: `${(100 * values[index]) / most}%` }} />
          {isLabelled(index) && point}
        </span>
      ))}
    </div>
  );
}

interface RatingButtonsProps {
  label: string;
  scale: Scale;
  value?: number;
  onChoose(rating: number): void;
}

export function RatingButtons({ label, scale, value, onChoose }: RatingButtonsProps): JSX.Element {
  const options = scale.points.map((point, at): Option => [String(point), pointName(scale, at)]);
  return <Tabs label={label} value={String(value)} options={options} onChange={(point) => onChoose(Number(point))} />;
}

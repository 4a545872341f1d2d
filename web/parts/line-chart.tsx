/** Lines are SVG, stretched to their box. Points and labels are HTML over it, so that they keep their size and can be links. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Point {
  /** In any unit that grows evenly with time. */
  at: number;
  value: number;
  low: number;
  high: number;
}

type Position = (value: number) => number;

const positionIn =
  (first: number, last: number): Position =>
  (value) =>
    first === last ? 50 : (100 * (value - first)) / (last - first);

const acrossOf = (points: Point[]): Position => positionIn(points[0].at, points[points.length - 1].at);

function Line({ points, down, band }: { points: Point[]; down: Position; band?: boolean }): JSX.Element {
  const across = acrossOf(points);
  const path = (field: keyof Point): string[] => points.map((point) => `${across(point.at)},${down(point[field])}`);
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {band && <polygon points={[...path('high'), ...path('low').reverse()].join(' ')} />}
      <polyline points={path('value').join(' ')} />
    </svg>
  );
}

/** A trend's shape alone. It is at least `span` tall, so that noise stays flat. */
export function Sparkline({ points, span }: { points: Point[]; span: number }): JSX.Element {
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0, span - (most - least)) / 2;
  return (
    <div class="sparkline">
      {points.length > 1 && <Line points={points} down={positionIn(most + margin, least - margin)} />}
    </div>
  );
}

export interface LinkedPoint extends Point {
  /** For the axis. */
  label: string;
  /** All that the point says. */
  words: string;
  href: string;
}

const MOST_LABELS = 5;

/** `steps` are the values at which a grid line may go, ascending. Tab reaches one point, and the arrow keys the rest. */
export function LineChart({ points, steps }: { points: LinkedPoint[]; steps: number[] }): JSX.Element {
  const [active, setActive] = useState(Number.POSITIVE_INFINITY);
  const current = Math.min(active, points.length - 1);
  const bottom = steps.findLast((step) => points.every(({ low }) => step <= low)) ?? steps[0];
  const top = steps.find((step) => points.every(({ high }) => step >= high)) ?? steps[steps.length - 1];
  const [across, down] = [acrossOf(points), positionIn(top, bottom)];
  const grid = steps.filter((step) => step >= bottom && step <= top);
  const every = (count: number): number => Math.ceil(count / MOST_LABELS);

  function onKeyDown(event: KeyboardEvent): void {
    const link = event.currentTarget as HTMLElement;
    const next = { ArrowLeft: link.previousElementSibling, ArrowRight: link.nextElementSibling }[event.key];
    (next as HTMLElement | undefined)?.focus();
  }
  return (
    <div class="stack tight">
      <div class="chart">
        {grid.map(
          (step, at) =>
            at % every(grid.length) === 0 && <div class="rule" data-label={step} style={{ top: `${down(step)}%` }} />,
        )}
        {points.map(
          ({ at, label }, index) =>
            (points.length - 1 - index) % every(points.length) === 0 && (
              <div class="tick" data-label={label} style={{ left: `${across(at)}%` }} />
            ),
        )}
        <Line points={points} down={down} band />
        <div>
          {points.map(({ at, value, words, href }, index) => (
            <a
              key={at}
              href={href}
              tabIndex={index === current ? 0 : -1}
              style={{ left: `${across(at)}%`, width: `${100 / points.length}%`, '--top': `${down(value)}%` }}
              onFocus={() => setActive(index)}
              onPointerEnter={() => setActive(index)}
              onKeyDown={onKeyDown}
            >
              <span class="unseen">{words}</span>
            </a>
          ))}
        </div>
      </div>
      <p class="small" aria-hidden="true">
        {points[current].words}
      </p>
    </div>
  );
}

import type { JSX } from 'preact';
import type { Figures } from '../../../shared/insights/schemas/figures.ts';
import type { Breakdown, FacetCard } from '../../../shared/insights/schemas/scorecard.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { CaveatBadge, CaveatNotes } from '../../parts/caveat.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { chosenFacet, FacetTabs, overallFirst } from '../../parts/facet-tabs.tsx';
import { figureColumns } from '../../parts/figure-rows.ts';
import { Card } from '../../parts/layout.tsx';
import { LineChart, type Point, Sparkline } from '../../parts/line-chart.tsx';
import { Interval, MeanRating, topOf } from '../../parts/ratings.tsx';
import { Table } from '../../parts/table.tsx';
import { reviewsLink } from '../../state/insights.ts';
import type { Place } from '../../state/place.ts';
import { formatPeriod, labelOf, percent } from '../../wording.ts';

interface TrendProps {
  facets: FacetCard[];
  periods: Breakdown['groups'];
  place: Place;
}

type PeriodPoint = Point & Figures & { label: string; from?: string; to?: string };

/** A mean of fewer reviews would draw a spike that means nothing, in a line too small to show its doubt. */
const FEWEST_FOR_SPARKLINE = 5;

function pointsOf(periods: Breakdown['groups'], facet: string): PeriodPoint[] {
  return periods.flatMap(({ group, from, to, facets }) => {
    const figures = facets.find(({ name }) => name === facet);
    return figures
      ? {
          ...figures,
          ...figures.interval,
          at: Date.parse(from ?? ''),
          value: figures.mean,
          label: formatPeriod(group),
          from,
          to,
        }
      : [];
  });
}

function Tile({ facet, periods, place }: Omit<TrendProps, 'facets'> & { facet: FacetCard }): JSX.Element {
  const { name, mean, scale, mentions, praise, complaints } = facet;
  const label = labelOf(name);
  const points = pointsOf(periods, name).filter(({ reviews }) => reviews >= FEWEST_FOR_SPARKLINE);
  return (
    <li class="card">
      <div class="row apart">
        <h2>{label}</h2>
        <CaveatBadge caveat={facet.caveat} />
      </div>
      <a href={reviewsLink(place, `${label}: all reviews`, { facet: name })}>
        <MeanRating mean={mean} scale={scale} />
      </a>
      {periods.length > 1 && <Sparkline points={points} span={(topOf(scale) - scale.points[0]) / 5} />}
      {mentions > 0 && (
        <p class="row apart small">
          <a class="good toned" href={reviewsLink(place, `${label}: praise`, { facet: name, says: 'praise' })}>
            {percent(praise ?? 0)} praise
          </a>
          <a class="bad toned" href={reviewsLink(place, `${label}: complaints`, { facet: name, says: 'complaint' })}>
            {percent(complaints ?? 0)} complain
          </a>
        </p>
      )}
    </li>
  );
}

export function Tiles({ facets, ...props }: TrendProps): JSX.Element {
  return (
    <section class="stack tight" aria-label="Facets">
      <ul class="tiles">
        {overallFirst(facets).map((facet) => (
          <Tile key={facet.name} facet={facet} {...props} />
        ))}
      </ul>
      <div class="row apart">
        <p class="muted small">
          Each facet's average stars. Praise and complaints are shares of the reviews that mention it.
        </p>
        <DownloadCsv
          name="facets"
          rows={() => facets.map((facet) => ({ facet: facet.name, ...figureColumns(facet) }))}
        />
      </div>
      <CaveatNotes of={facets} />
    </section>
  );
}

export function Trend({ facets, periods, place }: TrendProps): JSX.Element {
  const { name, scale } = chosenFacet(facets, place);
  const points = pointsOf(periods, name).map((point) => {
    const { label, value, reviews } = point;
    // A filter may cut into the first and the last period.
    const [from, to] = [[point.from, place.from].filter(Boolean).sort().at(-1), [point.to, place.to].sort()[0]];
    const href = reviewsLink(place, `${labelOf(name)}: ${label}`, { facet: name, from, to });
    return { ...point, href, words: `${label}: ${value.toFixed(2)}, from ${countOf(reviews, 'review')}` };
  });
  const rows = points
    .toReversed()
    .map((point) => [
      <a href={point.href}>{point.label}</a>,
      point.value.toFixed(2),
      <Interval {...point} scale={scale} />,
      formatCount(point.reviews),
    ]);
  const csv = (
    <DownloadCsv
      name="trends"
      rows={() =>
        periods.flatMap(({ group, facets: all }) =>
          all.map((one) => ({ period: group, facet: one.name, ...figureColumns(one) })),
        )
      }
    />
  );
  return (
    <Card
      title="Over time"
      about="The band is where the true average probably lies. It is wide where reviews are few."
      actions={csv}
    >
      <FacetTabs facets={facets} place={place} />
      {points.length > 0 && <LineChart key={name} points={points} steps={scale.points} />}
      <details>
        <summary class="muted small">As a table</summary>
        <Table header={['Period', 'Average', 'Likely range', 'Reviews']} rows={rows} />
      </details>
    </Card>
  );
}

import type { JSX } from 'preact';
import type { Breakdown, Summary } from '../../../shared/insights/schemas/scorecard.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { formatCount } from '../../../shared/wording.ts';
import { Choice, type Option } from '../../parts/controls.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { figureColumns } from '../../parts/figure-rows.ts';
import { Filters } from '../../parts/filters.tsx';
import { Badge, Card, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { MeanRating } from '../../parts/ratings.tsx';
import { Table } from '../../parts/table.tsx';
import { reviewsLink, useAnswer } from '../../state/insights.ts';
import { goTo, type Place } from '../../state/place.ts';
import { labelOf, percent } from '../../wording.ts';
import type { PageProps } from '../page.tsx';
import { StoreView } from '../store-view.tsx';

/** How many are set side by side, unless the user has picked them. */
const USUAL_COLUMNS = 4;

interface ColumnsProps {
  by: string;
  groups: Breakdown['groups'];
  place: Place;
}

function cellsOf({ name: facet, scale }: Facet, { by, groups, place }: ColumnsProps): JSX.Element[] {
  const all = groups.map(({ facets }) => facets.find(({ name }) => name === facet));
  return all.map((own, at) => {
    if (!own || own.caveat === 'unmentioned') return <span class="muted">never mentioned</span>;
    const { group } = groups[at];
    const others = all.flatMap((other) => (other && other !== own ? other.interval : []));
    const segments = place.segments?.filter((pair) => !pair.startsWith(`${by}=`)) ?? [];
    const scope = by === 'item' ? { item: group } : { segment: [...segments, `${by}=${group}`] };
    return (
      <>
        <a href={reviewsLink(place, `${group}, ${labelOf(facet)}`, { facet, ...scope })}>
          <MeanRating mean={own.mean} scale={scale} />
        </a>
        <span class="muted small">
          {own.complaints !== undefined && `${percent(own.complaints)} of mentions complain`}
        </span>{' '}
        {others.length > 0 && others.every(({ high }) => high < own.interval.low) && (
          <Badge tone="good">clearly best</Badge>
        )}
        {others.length > 0 && others.every(({ low }) => low > own.interval.high) && (
          <Badge tone="bad">clearly worst</Badge>
        )}
      </>
    );
  });
}

function Comparison({ summary, place }: { summary: Summary; place: Place }): JSX.Element {
  const by = place.by ?? 'item';
  const loading = useAnswer(place, 'breakdown', { by });
  const all = loading.value?.groups ?? [];
  const isPicked = by === 'item' && !!place.items?.length;
  const groups = isPicked ? all : all.slice(0, by === 'item' ? USUAL_COLUMNS : 2 * USUAL_COLUMNS);
  const options = summary.segments.map(({ name }): Option => [name, labelOf(name)]);
  const csv = (
    <DownloadCsv
      name="comparison"
      rows={() =>
        all.flatMap(({ group, facets }) => facets.map((one) => ({ group, facet: one.name, ...figureColumns(one) })))
      }
    />
  );
  const rows = [
    ...summary.facets.map((facet) => [labelOf(facet.name), ...cellsOf(facet, { by, groups, place })]),
    ['Reviews', ...groups.map(({ reviews }) => formatCount(reviews))],
  ];
  return (
    <>
      <Filters summary={summary} place={place}>
        {options.length > 0 && (
          <Choice
            label="Compare"
            value={by}
            options={[['item', 'Items'], ...options]}
            onChange={(chosen) => goTo({ ...place, by: chosen })}
          />
        )}
      </Filters>
      <Card
        title="Side by side"
        about={
          groups.length < all.length
            ? `The ${groups.length} with the most reviews. Use the filters to pick others.`
            : undefined
        }
        actions={csv}
      >
        <Loaded from={loading}>
          {() => <Table header={['Facet', ...groups.map(({ group }) => group.trim())]} rows={rows} />}
        </Loaded>
      </Card>
    </>
  );
}

export function ComparePage(props: PageProps): JSX.Element {
  return (
    <Page title="Compare" about="Average stars on each facet. A difference is marked when it is more than chance.">
      <StoreView {...props}>{(summary) => <Comparison summary={summary} place={props.place} />}</StoreView>
    </Page>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { Query } from '../../../shared/insights/schemas/questions.ts';
import type { RankedItem, RankingPage } from '../../../shared/insights/schemas/scorecard.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { formatCount } from '../../../shared/wording.ts';
import { CaveatBadge, CaveatNotes } from '../../parts/caveat.tsx';
import { Choice } from '../../parts/controls.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { chosenFacet, FacetTabs } from '../../parts/facet-tabs.tsx';
import { figureColumns } from '../../parts/figure-rows.ts';
import { narrow, PlaceInput } from '../../parts/filters.tsx';
import { Card } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Interval, MeanRating } from '../../parts/ratings.tsx';
import { Pager, Table } from '../../parts/table.tsx';
import { useLoading } from '../../state/loading.ts';
import { goTo, linkTo, type Place } from '../../state/place.ts';

export type RankingQuery = Pick<Query<'ranking'>, 'order' | 'search' | 'minReviews' | 'limit' | 'cursor'> & {
  facet: string;
};

interface RankingTableProps {
  facets: Facet[];
  place: Place;
  /** What is ranked: it loads afresh when this changes. */
  source: unknown;
  load(query: RankingQuery): Promise<RankingPage>;
  placeOf(item: string): Place;
  /** The address of the reviews behind an item's figure, if they can be opened. */
  reviewsOf?(item: string, facet: string): string;
  /** A last cell for each item. */
  extra?(item: string): ComponentChildren;
}

const PAGE_SIZE = 25;
const ORDERS: [string, string][] = [
  ['best', 'Best first'],
  ['worst', 'Worst first'],
];

async function loadAll(load: RankingTableProps['load'], query: RankingQuery): Promise<RankedItem[]> {
  const items: RankedItem[] = [];
  let cursor: string | undefined;
  do {
    const page = await load({ ...query, limit: 1000, cursor });
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

export function RankingTable({
  facets,
  place,
  source,
  load,
  placeOf,
  reviewsOf,
  extra,
}: RankingTableProps): JSX.Element {
  const { name: facet, scale } = chosenFacet(facets, place);
  const order = place.order === 'worst' ? 'worst' : 'best';
  const query: RankingQuery = { facet, order, search: place.search, minReviews: Number(place.least) || undefined };
  const start = Number(place.start) || 0;
  const loading = useLoading(
    async () => ({ start, ...(await load({ ...query, limit: PAGE_SIZE, cursor: String(start) })) }),
    [source, facet],
    {
      changes: [query, start],
    },
  );
  const rowOf = (entry: RankedItem): ComponentChildren[] => [
    <>
      <span class="muted rank">{entry.rank}</span>
      <a class="name" href={linkTo({ ...placeOf(entry.item), facet })}>
        {entry.item}
      </a>{' '}
      {entry.caveat === 'unmentioned' && <CaveatBadge caveat={entry.caveat} />}
    </>,
    <MeanRating mean={entry.mean} scale={scale} />,
    <Interval {...entry} scale={scale} />,
    reviewsOf ? <a href={reviewsOf(entry.item, facet)}>{formatCount(entry.reviews)}</a> : formatCount(entry.reviews),
    formatCount(entry.mentions),
    ...(extra ? [extra(entry.item)] : []),
  ];
  const csv = async (): Promise<Record<string, string | number>[]> =>
    (await loadAll(load, query)).map((entry) => ({
      rank: entry.rank,
      item: entry.item,
      facet,
      ...figureColumns(entry),
    }));
  return (
    <Card
      title="Ranking"
      about={`By the ${order === 'best' ? 'low' : 'high'} end of the range in which the true average probably lies, so that one review cannot put an item first.`}
      actions={<DownloadCsv name="ranking" rows={csv} />}
    >
      <FacetTabs facets={facets} place={place} />
      <div class="row bottom">
        <PlaceInput label="Find by name" field="search" place={place} />
        <Choice label="Order" value={order} options={ORDERS} onChange={(chosen) => narrow(place, { order: chosen })} />
        <Choice
          label="With at least"
          value={place.least ?? '1'}
          options={['1', '5', '20', '100'].map((least) => [least, `${least} review${least === '1' ? '' : 's'}`])}
          onChange={(least) => narrow(place, { least })}
        />
      </div>
      <Loaded from={loading}>
        {({ items, total, start: first }) => (
          <>
            {total === 0 ? (
              <p class="muted">No item matches.</p>
            ) : (
              <Table
                header={['Item', 'Average', 'Likely range', 'Reviews', 'Mention it', ...(extra ? ['Compare'] : [])]}
                rows={items.map(rowOf)}
              />
            )}
            <Pager
              start={first}
              count={items.length}
              total={total}
              size={PAGE_SIZE}
              onTurn={(next) => goTo({ ...place, start: String(next) })}
            />
            {order === 'best' && first > 0 && first + items.length === total && (
              <p class="muted small">
                The last of these may only have few reviews.{' '}
                <a href={linkTo({ ...place, order: 'worst', start: undefined })}>See the worst</a>
              </p>
            )}
            <CaveatNotes of={items} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

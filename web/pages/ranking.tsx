import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Batch } from '../../shared/flow/batch/queries.ts';
import type { Figures } from '../../shared/insights/schemas/figures.ts';
import type { Facet, Scale } from '../../shared/reviews/facet.ts';
import { formatCount } from '../../shared/wording.ts';
import { chosenFacet, FacetTabs } from '../parts/facet-tabs.tsx';
import { Card, Table } from '../parts/layout.tsx';
import { Loaded, useLoading } from '../parts/loading.tsx';
import { Stars, topOf } from '../parts/ratings.tsx';
import { linkTo, type Place } from '../place.ts';
import { client } from '../session.ts';

export function MeanRating({ mean, scale }: { mean: number; scale: Scale }): JSX.Element {
  return (
    <div class="row unbroken">
      <strong>{mean.toFixed(2)}</strong>
      <Stars value={mean} scale={scale} />
    </div>
  );
}

/** The interval as a band on the whole scale, with a dot at the mean. */
export function Interval({ mean, interval: { low, high }, scale }: Figures & { scale: Scale }): JSX.Element {
  const at = (value: number): string => `${(100 * (value - scale.points[0])) / (topOf(scale) - scale.points[0])}%`;
  return (
    <div class="row unbroken">
      <div class="interval" style={{ '--low': at(low), '--high': at(high), '--mean': at(mean) }} />
      <span class="muted small">{`${low.toFixed(2)} to ${high.toFixed(2)}`}</span>
    </div>
  );
}

function RankingPages({ batch, facet, place }: { batch: Batch; facet: Facet; place: Place }): JSX.Element {
  // The cursors of the pages turned so far.
  const [cursors, setCursors] = useState<string[]>([]);
  const cursor = cursors.at(-1);
  const page = useLoading(() => client.getRanking(batch.dataset, batch.id, facet.name, { cursor }), [cursor]);
  return (
    <Loaded from={page}>
      {({ items, total, next }) => (
        <>
          <Table
            header={['#', 'Item', 'Mean', '95% interval', 'Reviews', 'Mention it']}
            rows={items.map((entry) => [
              <span class="muted">{entry.rank}</span>,
              <a class="name" href={linkTo({ ...place, facet: facet.name, item: entry.item })}>
                {entry.item}
              </a>,
              <MeanRating mean={entry.mean} scale={facet.scale} />,
              <Interval {...entry} scale={facet.scale} />,
              formatCount(entry.reviews),
              formatCount(entry.mentions),
            ])}
          />
          {items.length < total && (
            <div class="row apart">
              <button type="button" class="button" disabled={!cursor} onClick={() => setCursors(cursors.slice(0, -1))}>
                Previous
              </button>
              <span class="muted">{`${items[0]?.rank} to ${items.at(-1)?.rank} of ${formatCount(total)}`}</span>
              <button
                type="button"
                class="button"
                disabled={!next}
                onClick={() => next && setCursors([...cursors, next])}
              >
                Next
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Ranking({ batch, place }: { batch: Batch; place: Place }): JSX.Element {
  const facet = chosenFacet(batch.facets, place);
  return (
    <Card
      title="Ranking"
      about="By the low end of the interval, so that a few glowing reviews do not outrank many good ones."
    >
      <FacetTabs facets={batch.facets} place={place} />
      <RankingPages key={`${batch.id} ${facet.name}`} batch={batch} facet={facet} place={place} />
    </Card>
  );
}

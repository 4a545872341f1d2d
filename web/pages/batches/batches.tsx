import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '../../../shared/api/client/wording.ts';
import type { Batch } from '../../../shared/flow/batch/queries.ts';
import { Choice } from '../../parts/controls.tsx';
import { Uploader } from '../../parts/drop-zone.tsx';
import { Empty, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { useLoading } from '../../state/loading.ts';
import { goTo, linkTo, type Place } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import { NoModel, type PageProps } from '../page.tsx';
import { RankingTable } from '../ranking/ranking-table.tsx';
import { BatchSummary } from './batch-summary.tsx';
import { ItemPage } from './item.tsx';

function Results({ batch, place }: { batch: Batch; place: Place }): JSX.Element | null {
  const { dataset, id, facets, items, reviews, errors } = batch;
  // If nothing was rated, the summary has said why.
  if (items === 0 && errors === reviews) return null;
  if (items === 0) {
    const about = 'To rank hotels or products, give the file a column that names them, such as "hotel" or "product".';
    return <Empty title="This file names no items" about={about} />;
  }
  const here = { ...place, batch: id };
  return (
    <RankingTable
      facets={facets}
      place={here}
      source={id}
      load={({ facet, ...query }) => client.getRanking(dataset, id, facet, query)}
      placeOf={(item) => ({ ...here, item })}
    />
  );
}

/** The latest batches, and the one that the address names, however old. */
async function loadBatches(dataset: string, wanted: string | undefined): Promise<Batch[]> {
  const { batches } = await client.listBatches(dataset);
  if (wanted === undefined || batches.some(({ id }) => id === wanted)) return batches;
  try {
    return [...batches, await client.getBatch(dataset, wanted)];
  } catch (error) {
    if (['unknown-batch', 'bad-name'].includes((error as { code: string }).code)) return batches;
    throw error;
  }
}

function NoBatch({ place, isAwaited }: { place: Place; isAwaited: boolean }): JSX.Element {
  if (isAwaited) return <Empty title="The batch is about to start" />;
  if (!place.batch) return <Empty title="No batches yet" about="Each file of reviews that you add is listed here." />;
  const latest = <a href={linkTo({ page: place.page, dataset: place.dataset })}>See the latest batch</a>;
  return (
    <Empty
      title="There is no such batch"
      about="It may have been deleted, or the link may be mistyped."
      actions={latest}
    />
  );
}

function Batches({ dataset: { name: dataset }, place }: PageProps): JSX.Element {
  // From an upload on: the ids of the batches that came before it.
  const [earlier, setEarlier] = useState<string[]>();
  const isAwaited = (all: Batch[]): boolean => !!earlier && all.every(({ id }) => earlier.includes(id));
  const listing = useLoading(async () => ({ wanted: place.batch, all: await loadBatches(dataset, place.batch) }), [], {
    changes: [earlier, place.batch],
    refreshAfter: ({ all }) => (isAwaited(all) || all.some(({ status }) => status === 'running') ? 700 : 10_000),
  });
  const batches = listing.value?.all ?? [];
  const latest = isAwaited(batches) ? undefined : batches[0];
  if (earlier && latest) setEarlier(undefined);
  const batch = place.batch ? batches.find(({ id }) => id === place.batch) : latest;
  function onSent(): void {
    setEarlier(batches.map(({ id }) => id));
    goTo({ page: place.page, dataset });
  }
  const choice = batch && batches.length > 1 && (
    <Choice
      label="Batch"
      value={batch.id}
      options={batches.map(({ id, file, startedAt }) => [id, `${file}, ${formatTime(startedAt)}`])}
      onChange={(id) => goTo({ page: place.page, dataset, batch: id })}
    />
  );
  return (
    <Page
      title="Batches"
      about="Each file of reviews is rated, and joins the overview. A review counts once, however many files hold it."
      actions={choice}
    >
      <Loaded from={listing}>
        {({ wanted }) => (
          <>
            <div class="columns">
              {batch ? (
                <BatchSummary batch={batch} />
              ) : (
                wanted === place.batch && <NoBatch place={place} isAwaited={!!earlier} />
              )}
              {canEdit() && (
                <Uploader
                  to={{ area: 'batches', dataset }}
                  state={batches[0]?.id}
                  title="Drop new reviews here, or choose a file"
                  about="They need no stars, and nothing is trained on them."
                  onSent={onSent}
                />
              )}
            </div>
            {batch?.status === 'succeeded' && <Results batch={batch} place={place} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function BatchesPage(props: PageProps): JSX.Element {
  const { dataset, place } = props;
  if (place.batch && place.item !== undefined) {
    return <ItemPage dataset={dataset.name} batch={place.batch} item={place.item} place={place} />;
  }
  if (dataset.liveVersion) return <Batches {...props} />;
  return (
    <Page title="Batches">
      <NoModel dataset={dataset} />
    </Page>
  );
}

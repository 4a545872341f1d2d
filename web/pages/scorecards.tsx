import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BATCH_STEP_NAMES, formatTime } from '../../shared/api/client/wording.ts';
import type { Batch } from '../../shared/flow/batch/queries.ts';
import { formatCount } from '../../shared/wording.ts';
import { DropZone } from '../parts/drop-zone.tsx';
import { Icon } from '../parts/icon.tsx';
import { Card, Choice, Empty, Figures, Notice, Page } from '../parts/layout.tsx';
import { Loaded, useAction, useLoading } from '../parts/loading.tsx';
import { goTo, type Place } from '../place.ts';
import { client } from '../session.ts';
import { ItemPage } from './item.tsx';
import { NoModel, type PageProps } from './page.tsx';
import { Ranking } from './ranking.tsx';

function BatchSummary({ batch }: { batch: Batch }): JSX.Element {
  const { dataset, id, file, status, step, progress, version, error } = batch;
  const download = useAction();
  // The link is made on demand, since it expires.
  const save = async (): Promise<void> => location.assign((await client.getResultLink(dataset, id)).url);
  const button = status === 'succeeded' && (
    <button type="button" class="button" onClick={() => download.run(save)}>
      <Icon name="download" /> Download ratings
    </button>
  );
  const about = `${formatTime(batch.startedAt)}${version ? `, with version ${version}` : ''}`;
  return (
    <Card title={file} about={about} actions={button}>
      {status === 'running' && (
        <label class="field" aria-live="polite">
          <span>{BATCH_STEP_NAMES[step]}</span>
          <progress value={progress.done} max={progress.total || 1} />
        </label>
      )}
      {status === 'succeeded' && (
        <Figures
          figures={[
            ['Reviews', formatCount(batch.reviews)],
            ['Items', formatCount(batch.items)],
            ['Not rated', formatCount(batch.errors)],
          ]}
        />
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
      {download.failure}
    </Card>
  );
}

function Results({ batch, place }: { batch: Batch; place: Place }): JSX.Element {
  if (batch.items > 0) return <Ranking batch={batch} place={{ ...place, batch: batch.id }} />;
  const about = 'To rank hotels or products, give the file a column that names them, such as "hotel" or "product".';
  return <Empty title="This file names no items" about={about} />;
}

function Batches({ dataset, place }: PageProps): JSX.Element {
  // From an upload on: the ids of the batches that came before it.
  const [earlier, setEarlier] = useState<string[]>();
  const isAwaited = (all: Batch[]): boolean => !!earlier && all.every(({ id }) => earlier.includes(id));
  const listing = useLoading(async () => (await client.listBatches(dataset.name)).batches, [dataset.name], {
    changes: [earlier],
    refreshAfter: (all) => (isAwaited(all) || all.some(({ status }) => status === 'running') ? 700 : 10_000),
  });
  const batches = listing.value ?? [];
  const batch = isAwaited(batches) ? undefined : (batches.find(({ id }) => id === place.batch) ?? batches[0]);
  function onUploaded(): void {
    setEarlier(batches.map(({ id }) => id));
    goTo({ page: place.page, dataset: dataset.name });
  }
  const choice = batch && batches.length > 1 && (
    <Choice
      label="Batch"
      value={batch.id}
      options={batches.map(({ id, file, startedAt }) => [id, `${file}, ${formatTime(startedAt)}`])}
      onChange={(id) => goTo({ ...place, batch: id })}
    />
  );
  return (
    <Page
      title="Scorecards"
      about="Rate a file of reviews, and see how its hotels or products compare."
      actions={choice}
    >
      <Loaded from={listing}>
        {() => (
          <>
            <div class="columns">
              {batch ? (
                <BatchSummary batch={batch} />
              ) : (
                <Empty
                  title={earlier ? 'The batch is about to start' : 'No scorecards yet'}
                  about="Every review gets a rating for each facet, and every item a scorecard."
                />
              )}
              <DropZone
                to={{ area: 'batches', dataset: dataset.name }}
                title="Drop reviews to rate here, or choose a file"
                about="They need no ratings, and nothing is trained on them."
                onUploaded={onUploaded}
              />
            </div>
            {batch?.status === 'succeeded' && <Results batch={batch} place={place} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function ScorecardsPage(props: PageProps): JSX.Element {
  const { dataset, place } = props;
  if (place.batch && place.item !== undefined) {
    return <ItemPage dataset={dataset.name} batch={place.batch} item={place.item} place={place} />;
  }
  if (dataset.liveVersion) return <Batches {...props} />;
  return (
    <Page title="Scorecards">
      <NoModel dataset={dataset} />
    </Page>
  );
}

import type { JSX } from 'preact';
import type { Dataset } from '../shared/flow/datasets.ts';
import { pageNamed } from './pages/pages.ts';
import { ReviewsDrawer } from './pages/reviews/drawer.tsx';
import { confirmed } from './parts/dialog.tsx';
import { useDrops } from './parts/drop-zone.tsx';
import { Empty, Page } from './parts/layout.tsx';
import { Loaded } from './parts/loaded.tsx';
import { useLoading } from './state/loading.ts';
import { linkTo, type Place } from './state/place.ts';
import { canEdit, client } from './state/session.ts';
import { send } from './state/uploads.ts';
import { listOf } from './wording.ts';

/** A file may come by the bucket at any time, so even an idle dataset is looked at now and then. */
const refreshAfter = ({ pending }: Dataset): number => (pending ? 700 : 10_000);

/** For files dropped on a page that has no place for them. */
async function offerUpload({ name, liveVersion }: Dataset, files: File[]): Promise<void> {
  const names = files.map((file) => file.name);
  const trains = !liveVersion || names.includes('facetrate.json');
  const about = trains
    ? `The model of ${name} will learn from this.`
    : `The reviews will be rated, and join the figures of ${name}.`;
  if (await confirmed({ title: `Add ${listOf(names)}?`, about, action: 'Add' })) {
    await send({ dataset: name, area: trains ? 'uploads' : 'batches' }, files);
  }
}

function Missing({ name, others }: { name: string; others: string[] }): JSX.Element {
  const ways = (
    <>
      {others.slice(0, 8).map((dataset) => (
        <a key={dataset} class="button" href={linkTo({ dataset })}>{`Open ${dataset}`}</a>
      ))}
      {canEdit() && (
        <a class="button primary" href={linkTo({ page: 'new' })}>
          Start a dataset
        </a>
      )}
    </>
  );
  return (
    <Page title="No such dataset">
      <Empty
        title={`There is no dataset "${name}" here`}
        about="It may have been deleted, or your key may be for another."
        actions={ways}
      />
    </Page>
  );
}

export function DatasetView({ name, names, place }: { name: string; names: string[]; place: Place }): JSX.Element {
  const loading = useLoading(async () => client.getDataset(name), [name], { refreshAfter });
  useDrops((files) => loading.value && canEdit() && offerUpload(loading.value, files), true);
  if (['unknown-dataset', 'bad-name', 'forbidden'].includes(loading.error?.code ?? '')) {
    return <Missing name={name} others={names.filter((other) => other !== name)} />;
  }
  const { Page: Current } = pageNamed(place.page);
  return (
    <>
      <Loaded from={loading}>{(dataset) => <Current dataset={dataset} place={place} />}</Loaded>
      <ReviewsDrawer dataset={name} place={place} />
    </>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DatasetView } from './dataset-view.tsx';
import { NewDatasetPage } from './pages/new-dataset.tsx';
import { ReferencePage } from './pages/reference.tsx';
import { SignInPage } from './pages/sign-in.tsx';
import { Questions } from './parts/dialog.tsx';
import { UploadMessages } from './parts/drop-zone.tsx';
import { Loaded } from './parts/loaded.tsx';
import { Sidebar } from './sidebar.tsx';
import { useLoading } from './state/loading.ts';
import { currentPlace, type Place, replacePlace } from './state/place.ts';
import { access, client } from './state/session.ts';

async function listNames(): Promise<string[]> {
  const [granted, { datasets }] = await Promise.all([client.getAccess(), client.listDatasets()]);
  access.set(granted);
  return datasets.map(({ name }) => name);
}

/** Does for a new page what a browser does for a new document: it starts at the top, and so does the focus. */
function useNewPage({ page, dataset, item }: Place): { current: HTMLElement | null } {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    // The list of datasets changes the page at each arrow key.
    if (!document.activeElement?.matches('select')) main.current?.focus({ preventScroll: true });
  }, [page, dataset, item]);
  return main;
}

function Content({ name, names, place }: { name?: string; names: string[]; place: Place }): JSX.Element {
  if (place.page === 'reference') return <ReferencePage />;
  if (name === undefined || place.page === 'new') return <NewDatasetPage isFirst={names.length === 0} />;
  return <DatasetView key={name} name={name} names={names} place={{ ...place, dataset: name }} />;
}

export function App(): JSX.Element {
  const place = currentPlace.use();
  const main = useNewPage(place);
  const listing = useLoading(listNames, [], { refreshAfter: () => 30_000 });
  const name = place.dataset ?? listing.value?.[0];
  // An address that names no dataset is completed, so that the view does not switch when someone adds one.
  useEffect(() => {
    if (!listing.value || place.dataset || place.page === 'new' || place.page === 'reference') return;
    replacePlace(name ? { ...place, dataset: name } : { page: 'new' });
  });
  if (listing.error?.code === 'unauthorized' || listing.error?.code === 'forbidden') {
    return (
      <main>{place.page === 'reference' ? <ReferencePage /> : <SignInPage refusal={listing.error.message} />}</main>
    );
  }
  return (
    <div class="shell">
      <Sidebar place={{ ...place, dataset: name }} names={listing.value ?? []} />
      <main class="stack" ref={main} tabIndex={-1}>
        <Loaded from={listing}>{(names) => <Content name={name} names={names} place={place} />}</Loaded>
      </main>
      <UploadMessages />
      <Questions />
    </div>
  );
}

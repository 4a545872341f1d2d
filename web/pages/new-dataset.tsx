import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Chip, Input, submitting } from '../parts/controls.tsx';
import { DropZone } from '../parts/drop-zone.tsx';
import { Card, Empty, Page } from '../parts/layout.tsx';
import { Failure } from '../parts/loaded.tsx';
import { useAction } from '../state/loading.ts';
import { goTo } from '../state/place.ts';
import { canEdit, client } from '../state/session.ts';
import { send } from '../state/uploads.ts';
import { wantsFigures } from './overview/setup.tsx';

const nameFrom = (files: File[]): string =>
  (files.find(({ name }) => name !== 'facetrate.json')?.name ?? '')
    .replace(/\..*/, '')
    .replace(/[?#%]/g, '')
    .slice(0, 64);

export function NewDatasetPage({ isFirst }: { isFirst: boolean }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [files, setFiles] = useState<File[]>([]);
  const starting = useAction([typed]);
  const dataset = typed.trim();

  function add(more: File[]): void {
    setFiles([...files.filter(({ name }) => !more.some((other) => other.name === name)), ...more]);
    if (!dataset) setTyped(nameFrom(more));
  }
  async function start(): Promise<void> {
    await client.createDataset(dataset);
    wantsFigures(dataset).set(true);
    goTo({ page: 'overview', dataset });
    void send({ dataset, area: 'uploads' }, files);
  }

  if (!canEdit()) {
    return (
      <Page title="Datasets">
        <Empty title="Nothing to see yet" about="Your key can look at datasets, but cannot start one." />
      </Page>
    );
  }
  return (
    <Page
      title={isFirst ? 'Start your first dataset' : 'New dataset'}
      about="A dataset holds the reviews of one kind of thing, such as your hotels."
    >
      <Card
        title="Add your reviews"
        about="An export from a review site, an app store or a survey will do as it is. Stars help, but text is enough."
      >
        <form class="stack" onSubmit={submitting(() => starting.run(start))}>
          <DropZone title="Drop reviews here, or choose a file" about="CSV, Excel, JSON or Parquet" onFiles={add} />
          {files.length > 0 && (
            <div class="badges">
              {files.map((file) => (
                <Chip
                  key={file.name}
                  words={file.name}
                  onRemove={() => setFiles(files.filter((other) => other !== file))}
                />
              ))}
            </div>
          )}
          <div class="row bottom">
            <Input label="Name" value={typed} placeholder="hotels" onChange={setTyped} />
            <Button kind="primary" inactive={!dataset || starting.busy}>
              Start
            </Button>
          </div>
          <Failure error={starting.error} />
        </form>
      </Card>
    </Page>
  );
}

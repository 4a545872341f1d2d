import type { JSX } from 'preact';
import { formatBytes, formatTime } from '../../shared/api/client/wording.ts';
import { countOf } from '../../shared/wording.ts';
import { DropZone } from '../parts/drop-zone.tsx';
import { Card, Page, Table } from '../parts/layout.tsx';
import { useAction } from '../parts/loading.tsx';
import { linkTo } from '../place.ts';
import { client } from '../session.ts';
import type { PageProps } from './page.tsx';
import { Reading } from './reading.tsx';
import { RunProgress } from './run-progress.tsx';

function Files({ dataset, reload }: PageProps): JSX.Element {
  const removal = useAction(reload);
  function remove(name: string): void {
    if (confirm(`Remove ${name}, and train without it?`))
      void removal.run(() => client.deleteUpload(dataset.name, name));
  }
  const rows = dataset.files.map(({ name, size, modifiedAt }) => [
    <>
      <strong class="name">{name}</strong>
      <div class="muted small">{formatTime(modifiedAt)}</div>
    </>,
    formatBytes(size),
    <button type="button" class="button quiet" aria-label={`Remove ${name}`} onClick={() => remove(name)}>
      Remove
    </button>,
  ]);
  return (
    <Card title="Files" about="The model learns from all of them together.">
      <DropZone
        to={{ area: 'uploads', dataset: dataset.name }}
        title="Drop rated reviews here, or choose a file"
        about="CSV, Excel, JSON or JSON Lines. Training starts by itself."
        onUploaded={reload}
      />
      {removal.failure}
      {rows.length > 0 && (
        <div class="long">
          <Table header={['File', 'Size', '']} rows={rows} />
        </div>
      )}
    </Card>
  );
}

export function DatasetPage(props: PageProps): JSX.Element {
  const { name, files, liveVersion, latestRun, pending } = props.dataset;
  const retraining = useAction(props.reload);
  const actions = (
    <>
      <a class="button" href={linkTo({ page: 'new', dataset: name })}>
        New dataset
      </a>
      <button
        type="button"
        class="button primary"
        disabled={pending || retraining.busy}
        onClick={() => retraining.run(() => client.retrain(name))}
      >
        Retrain
      </button>
    </>
  );
  const live = liveVersion ? `version ${liveVersion} is live` : 'no live model yet';
  return (
    <Page title={name} about={`${countOf(files.length, 'file')}, ${live}.`} actions={actions}>
      {retraining.failure}
      <div class="columns">
        <Files {...props} />
        <RunProgress dataset={props.dataset} />
      </div>
      {latestRun && <Reading dataset={name} run={latestRun} />}
    </Page>
  );
}

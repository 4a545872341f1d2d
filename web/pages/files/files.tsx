import type { JSX } from 'preact';
import { formatBytes, formatTime } from '../../../shared/api/client/wording.ts';
import type { Dataset } from '../../../shared/flow/datasets.ts';
import type { Reading } from '../../../shared/flow/runs.ts';
import { Button } from '../../parts/controls.tsx';
import { confirmed } from '../../parts/dialog.tsx';
import { Uploader } from '../../parts/drop-zone.tsx';
import { Badge, Card, Page } from '../../parts/layout.tsx';
import { Failure, Loaded } from '../../parts/loaded.tsx';
import { Table, useFirstRows } from '../../parts/table.tsx';
import { useAction } from '../../state/loading.ts';
import { goTo } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import type { PageProps } from '../page.tsx';
import { OldFiles } from './old-files.tsx';
import { ReadingReport } from './reading.tsx';
import { Retrain, RunProgress, useReading } from './run-progress.tsx';

function Files({
  dataset: { name: dataset, files },
  refused,
}: {
  dataset: Dataset;
  refused: Reading['refused'];
}): JSX.Element {
  const removal = useAction([files]);
  async function remove(name: string): Promise<void> {
    const about = 'The model is trained again without it. You can restore it afterwards.';
    if (await confirmed({ title: `Remove ${name}?`, about, action: 'Remove' }))
      await client.deleteUpload(dataset, name);
  }
  const marked = files.map((file) => ({ ...file, refusal: refused.find(({ name }) => name === file.name)?.message }));
  const [shown, more] = useFirstRows(
    marked.sort((a, b) => Number(!a.refusal) - Number(!b.refusal) || b.modifiedAt.localeCompare(a.modifiedAt)),
    6,
  );
  const rows = shown.map(({ name, size, modifiedAt, refusal }) => [
    <>
      <span class="name">{name}</span> {refusal && <Badge tone="bad">not used</Badge>}
      <div class="muted small">{`${formatBytes(size)}, ${formatTime(modifiedAt)}`}</div>
      {refusal && <div class="bad toned small">{refusal}</div>}
    </>,
    canEdit() && (
      <Button kind="quiet" key={name} label={`Remove ${name}`} onClick={() => removal.run(() => remove(name))}>
        Remove
      </Button>
    ),
  ]);
  return (
    <Card title="Files" about="The model learns from all of them together.">
      {canEdit() && (
        <Uploader
          to={{ area: 'uploads', dataset }}
          state={files}
          title="Drop reviews to learn from here, or choose a file"
          about="CSV, Excel, JSON or Parquet. Training starts by itself."
        />
      )}
      <Failure error={removal.error} />
      {rows.length > 0 && <Table header={['File', ' Action']} rows={rows} />}
      {more}
    </Card>
  );
}

function AddToFigures({ dataset: { name, liveVersion } }: { dataset: Dataset }): JSX.Element | null {
  const adding = useAction();
  async function add(): Promise<void> {
    await client.addTrainingFiles(name);
    goTo({ page: 'overview', dataset: name });
  }
  if (!liveVersion || !canEdit()) return null;
  return (
    <>
      <Failure error={adding.error} />
      <Button onClick={() => adding.run(add)}>Add them to the overview</Button>
    </>
  );
}

export function FilesPage({ dataset }: PageProps): JSX.Element {
  const reading = useReading(dataset);
  // While a run is due, the last one's verdicts may be about files that have since been replaced.
  const refused = (!dataset.pending && reading.value?.refused) || [];
  return (
    <Page
      title="Training files"
      about="The reviews that the model learns from, and how they were read."
      actions={
        <>
          <AddToFigures dataset={dataset} />
          <Retrain dataset={dataset} />
        </>
      }
    >
      <div class="columns">
        <Files dataset={dataset} refused={refused} />
        <RunProgress dataset={dataset} />
      </div>
      <Loaded from={reading}>
        {({ report }) => report && <ReadingReport dataset={dataset.name} report={report} />}
      </Loaded>
      <OldFiles dataset={dataset} />
    </Page>
  );
}

import type { JSX } from 'preact';
import { formatBytes, formatTime } from '../../../shared/api/client/wording.ts';
import type { Dataset } from '../../../shared/flow/datasets.ts';
import { KEPT_DAYS } from '../../../shared/storage/object-store.ts';
import { Button } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { Table, useFirstRows } from '../../parts/table.tsx';
import { useAction, useLoading } from '../../state/loading.ts';
import { canEdit, client } from '../../state/session.ts';

export function OldFiles({ dataset: { name: dataset, files } }: { dataset: Dataset }): JSX.Element {
  const { value, error } = useLoading(() => client.listOldFiles(dataset), [dataset], { changes: [files] });
  const restoring = useAction([files]);
  const [shown, more] = useFirstRows(value?.files ?? [], 5);
  if (shown.length === 0) return <Failure error={error} />;
  const rows = shown.map(({ name, id, size, modifiedAt }) => [
    <span class="name">{name}</span>,
    formatTime(modifiedAt),
    formatBytes(size),
    canEdit() && (
      <Button
        kind="quiet"
        key={id}
        label={`Restore ${name} of ${formatTime(modifiedAt)}`}
        onClick={() => restoring.run(() => client.restoreFile(dataset, name, id))}
      >
        Restore
      </Button>
    ),
  ]);
  return (
    <Card title="Replaced and removed files" about={`Each is kept for ${KEPT_DAYS} days, and so are earlier settings.`}>
      <Failure error={restoring.error} />
      <Table header={['File', 'Uploaded', 'Size', ' Action']} rows={rows} />
      {more}
    </Card>
  );
}

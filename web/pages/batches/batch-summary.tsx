import type { JSX } from 'preact';
import { BATCH_STEP_NAMES, formatTime } from '../../../shared/api/client/wording.ts';
import type { Batch } from '../../../shared/flow/batch/queries.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { Button } from '../../parts/controls.tsx';
import { confirmed } from '../../parts/dialog.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Card, Figures, Notice } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { useAction } from '../../state/loading.ts';
import { currentPlace, goTo } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';

async function remove({ dataset, id, file }: Batch): Promise<void> {
  const about =
    'Its rated file is deleted, and the reviews that no other batch has leave the figures, with their corrections.';
  if (!(await confirmed({ title: `Delete the batch ${file}?`, about, action: 'Delete' }))) return;
  await client.deleteBatch(dataset, id);
  if (currentPlace.get().batch === id) goTo({ page: 'scorecards', dataset });
}

export function BatchSummary({ batch }: { batch: Batch }): JSX.Element {
  const { dataset, id, file, status, step, progress, version, error, reasons = [], notes = [] } = batch;
  const action = useAction([id]);
  // The link is made on demand, since it expires.
  const save = async (): Promise<void> => location.assign((await client.getResultLink(dataset, id)).url);
  return (
    <Card title={file} about={`${formatTime(batch.startedAt)}${version ? `, rated by version ${version}` : ''}`}>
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
            ['Repeats', formatCount(batch.repeats ?? 0)],
            ['Not rated', formatCount(batch.errors)],
          ]}
        />
      )}
      {reasons.map(({ code, count, message }) => (
        <Notice key={code} tone="warn">{`${countOf(count, 'review')} could not be rated. ${message}`}</Notice>
      ))}
      {notes.map((note) => (
        <Notice key={note} tone="plain">
          {note}
        </Notice>
      ))}
      <Failure error={error ?? action.error} />
      {status !== 'running' && (
        <div class="row apart">
          {batch.result && (
            <Button onClick={() => action.run(save)}>
              <Icon name="download" /> Download ratings
            </Button>
          )}
          {canEdit() && (
            <Button kind="quiet" onClick={() => action.run(() => remove(batch))}>
              Delete this batch
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}

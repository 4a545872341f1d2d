import type { JSX } from 'preact';
import { formatTime, outcomeOf } from '../../../shared/api/client/wording.ts';
import type { Dataset } from '../../../shared/flow/datasets.ts';
import type { Reading, Run } from '../../../shared/flow/runs.ts';
import { Button } from '../../parts/controls.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Badge, Card, Empty, Notice, type Tone } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { type Loading, useAction, useLoading } from '../../state/loading.ts';
import { linkTo } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import { labelOf } from '../../wording.ts';

const TONES: Record<Run['status'], Tone> = { running: 'busy', succeeded: 'good', failed: 'bad', superseded: 'plain' };

const STEP_NAMES: Record<Run['step'], string> = {
  import: 'Read the files',
  assemble: 'Find the facets and their scales',
  extract: 'Read the reviews',
  prepare: 'Learn the words',
  train: 'Learn each facet',
  publish: 'Check the model',
};

/** How the latest run read the files. */
export function useReading({ name, latestRun: run }: Dataset): Loading<Reading> {
  const load = async (): Promise<Reading> => (run && (await client.getRun(name, run.id)).reading) ?? { refused: [] };
  return useLoading(load, [name, run?.id], { changes: [run?.step, run?.status] });
}

function Step({ run, index }: { run: Run; index: number }): JSX.Element {
  const { name, done, total } = run.steps[index];
  const reached = run.steps.findIndex((step) => step.name === run.step);
  const isDone = index < reached || run.status === 'succeeded';
  const tone = isDone ? 'good' : index === reached ? TONES[run.status] : 'plain';
  return (
    <li class={`step ${tone}`} aria-current={index === reached && !isDone ? 'step' : undefined}>
      <span class="bullet">{isDone ? <Icon name="done" /> : tone === 'bad' && <Icon name="cross" />}</span>
      <div class="stack tight">
        <div class="row apart">
          {STEP_NAMES[name]}
          <span class="muted small">{total > 1 && !isDone && `${done} of ${total}`}</span>
        </div>
        {name === 'train' && run.facets.length > 0 && (
          <div class="badges">
            {run.facets.map((facet) => (
              <Badge key={facet.name} tone={facet.done ? 'good' : 'plain'}>
                {facet.done && '✓ '}
                {labelOf(facet.name)}
              </Badge>
            ))}
          </div>
        )}
      </div>
    </li>
  );
}

export function RunProgress({ dataset: { name, latestRun: run, pending } }: { dataset: Dataset }): JSX.Element {
  if (pending && run?.status !== 'running') {
    return <Empty title="Training is about to start" about="Its steps appear here as they go." />;
  }
  if (!run) return <Empty title="No training yet" about="Add a file of reviews to start it." />;
  const seconds = run.endedAt && Math.ceil((Date.parse(run.endedAt) - Date.parse(run.startedAt)) / 1000);
  const outcome = outcomeOf(run);
  return (
    <Card
      title={`Training run ${run.id}`}
      about={`Started ${formatTime(run.startedAt)}${seconds ? `, took ${seconds} s` : ''}`}
      actions={<Badge tone={TONES[run.status]}>{run.status}</Badge>}
    >
      <ol class="steps">
        {run.steps.map((step, index) => (
          <Step key={step.name} run={run} index={index} />
        ))}
      </ol>
      {outcome && (
        <Notice tone={run.held ? 'warn' : TONES[run.status]}>
          {outcome}{' '}
          {run.version && (
            <a href={linkTo({ page: 'models', dataset: name, version: String(run.version) })}>See its report</a>
          )}{' '}
          {run.status === 'failed' && <a href={linkTo({ page: 'settings', dataset: name })}>Open the settings</a>}
        </Notice>
      )}
    </Card>
  );
}

export function Retrain({ dataset: { name, pending } }: { dataset: Dataset }): JSX.Element | null {
  const retraining = useAction([pending]);
  if (!canEdit()) return null;
  return (
    <>
      <Failure error={retraining.error} />
      <Button
        kind="primary"
        inactive={pending || retraining.busy}
        onClick={() => retraining.run(() => client.retrain(name))}
      >
        {pending ? 'Training…' : 'Retrain'}
      </Button>
    </>
  );
}

/** What the pages of figures share: they wait for the store to have reviews, and follow it as it changes. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Batch } from '../../shared/flow/batch/queries.ts';
import type { StoreStatus } from '../../shared/flow/store/management.ts';
import type { Summary } from '../../shared/insights/schemas/scorecard.ts';
import { Button } from '../parts/controls.tsx';
import { Notice } from '../parts/layout.tsx';
import { Failure, Loaded } from '../parts/loaded.tsx';
import { refreshAll, useAction, useLoading } from '../state/loading.ts';
import { linkTo } from '../state/place.ts';
import { canEdit, client } from '../state/session.ts';
import { Setup } from './overview/setup.tsx';
import type { PageProps } from './page.tsx';

type StoreState = StoreStatus & { latest: Batch[] };

async function loadState(dataset: string): Promise<StoreState> {
  const [status, { batches }] = await Promise.all([client.getStore(dataset), client.listBatches(dataset)]);
  return { ...status, latest: batches };
}

const isRunning = ({ status }: { status: string }): boolean => status === 'running';
const refreshAfter = ({ latest, rerating }: StoreState): number =>
  latest.some(isRunning) || (rerating && isRunning(rerating)) ? 1000 : 10_000;

function Rerating({ dataset, version, rerating }: StoreStatus & { dataset: string }): JSX.Element | null {
  const request = useAction([rerating?.status]);
  if (!rerating) return null;
  const news = `These figures are from version ${version} of the model, and version ${rerating.version} is now live.`;
  if (isRunning(rerating)) return <Notice tone="busy">{news} The reviews are being rated again.</Notice>;
  return (
    <Notice tone="warn">
      {news} {rerating.error?.message}{' '}
      {canEdit() && (
        <Button kind="quiet" onClick={() => request.run(() => client.rerateStore(dataset))}>
          {`Rate the reviews again, for about $${rerating.dollars.toFixed(2)} on AWS`}
        </Button>
      )}
      <Failure error={request.error} />
    </Notice>
  );
}

type StoreViewProps = PageProps & { children(summary: Summary): ComponentChildren };

function Filled({
  dataset: { name, pending, latestRun },
  children,
  state,
}: StoreViewProps & { state: StoreState }): JSX.Element {
  const summary = useLoading(() => client.insights(name).ask('summary'), [name]);
  const stamp = JSON.stringify([state.version, state.batches, state.rows]);
  const shown = useRef(stamp);
  useEffect(() => {
    if (shown.current !== stamp) refreshAll();
    shown.current = stamp;
  }, [stamp]);
  const running = state.latest.find(isRunning);
  return (
    <>
      <Rerating {...state} dataset={name} />
      {(pending || latestRun?.error) && (
        <Notice tone={pending ? 'busy' : 'warn'}>
          {pending
            ? 'A new version of the model is being trained.'
            : 'The latest training failed, so the model is as it was.'}{' '}
          <a href={linkTo({ page: 'datasets', dataset: name })}>See the run</a>
        </Notice>
      )}
      {running && (
        <Notice tone="busy">{`${running.file} is being rated. The figures will take it in when that is done.`}</Notice>
      )}
      <Loaded from={summary}>{children}</Loaded>
    </>
  );
}

export function StoreView(props: StoreViewProps): JSX.Element {
  const { name, liveVersion } = props.dataset;
  const loading = useLoading(() => loadState(name), [name], { changes: [liveVersion], refreshAfter });
  return (
    <Loaded from={loading}>
      {(state) =>
        state.batches > 0 ? (
          <Filled {...props} state={state} />
        ) : (
          <Setup dataset={props.dataset} batches={state.latest} />
        )
      }
    </Loaded>
  );
}

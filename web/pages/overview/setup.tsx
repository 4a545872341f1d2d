/** From an empty dataset to its first figures, one step at a time. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Batch } from '../../../shared/flow/batch/queries.ts';
import type { Dataset } from '../../../shared/flow/datasets.ts';
import { isOverall } from '../../../shared/text/facet-names.ts';
import { Button } from '../../parts/controls.tsx';
import { Uploader } from '../../parts/drop-zone.tsx';
import { Card, Empty } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { useAction } from '../../state/loading.ts';
import { canEdit, client } from '../../state/session.ts';
import { sharedValues } from '../../state/shared-value.ts';
import { BatchSummary } from '../batches/batch-summary.tsx';
import { RunProgress } from '../files/run-progress.tsx';
import { FacetPicker } from './facet-picker.tsx';

/** Set for a dataset that was started in this tab, whose reviews are then rated without another click. */
export const wantsFigures = sharedValues(() => false);

/** Whether the reviews have only overall stars, or none, and no facet has been named. */
export function lacksFacets({ latestRun: run, pending }: Dataset): boolean {
  if (!run || pending) return false;
  return run.status === 'succeeded'
    ? run.facets.every(({ name }) => isOverall(name))
    : run.error?.code === 'no-ratings';
}

function FirstFigures({ dataset: { name } }: { dataset: Dataset }): JSX.Element {
  const adding = useAction();
  const add = (): Promise<void> => adding.run(() => client.addTrainingFiles(name));
  useEffect(() => {
    if (wantsFigures(name).get()) void add();
    wantsFigures(name).set(false);
  }, []);
  return (
    <Card title="The model is ready" about="Have it rate the reviews that it learned from, or give it others.">
      <div>
        <Button kind="primary" inactive={adding.busy} onClick={add}>
          Show the figures for my reviews
        </Button>
      </div>
      <Failure error={adding.error} />
      <Uploader
        to={{ area: 'batches', dataset: name }}
        state={name}
        title="Drop other reviews here, or choose a file"
        about="They need no stars."
      />
    </Card>
  );
}

function Held({ dataset: { name, latestRun } }: { dataset: Dataset }): JSX.Element | null {
  const promoting = useAction();
  const version = latestRun?.version;
  if (!version) return null;
  return (
    <div class="row">
      <Button onClick={() => promoting.run(() => client.promote(name, version))}>Use this model anyway</Button>
      <Failure error={promoting.error} />
    </div>
  );
}

export function Setup({ dataset, batches }: { dataset: Dataset; batches: Batch[] }): JSX.Element {
  const { name, files, pending, liveVersion } = dataset;
  const running = batches.find(({ status }) => status === 'running');
  if (pending) return <RunProgress dataset={dataset} />;
  if (running && liveVersion) return <BatchSummary batch={running} />;
  if (!canEdit()) return <Empty title="No figures yet" about="They appear once someone has added reviews." />;
  if (lacksFacets(dataset)) return <FacetPicker dataset={name} />;
  if (liveVersion) {
    return (
      <>
        <FirstFigures dataset={dataset} />
        {batches[0] && <BatchSummary batch={batches[0]} />}
      </>
    );
  }
  return (
    <>
      {files.some((file) => file.name !== 'facetrate.json') && <RunProgress dataset={dataset} />}
      <Held dataset={dataset} />
      <Uploader
        to={{ area: 'uploads', dataset: name }}
        state={files}
        title="Drop reviews here, or choose a file"
        about="CSV, Excel, JSON or Parquet. Stars help, but text is enough."
      />
    </>
  );
}

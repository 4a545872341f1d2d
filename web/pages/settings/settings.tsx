import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Dataset } from '../../../shared/flow/datasets.ts';
import type { FilePreview, StoredSettings } from '../../../shared/flow/settings.ts';
import { Button, Choice } from '../../parts/controls.tsx';
import { confirmed } from '../../parts/dialog.tsx';
import { Card, Notice, Page } from '../../parts/layout.tsx';
import { Failure, Loaded } from '../../parts/loaded.tsx';
import { useAction, useLoading, useSettled } from '../../state/loading.ts';
import { goTo, linkTo } from '../../state/place.ts';
import { access, canEdit, client } from '../../state/session.ts';
import { sharedValues } from '../../state/shared-value.ts';
import type { PageProps } from '../page.tsx';
import { ColumnRoles, RowPreview } from './columns.tsx';
import type { EditorProps } from './edits.ts';
import { Facets } from './facets.tsx';
import { Recipe } from './recipe.tsx';
import { SettingsFile } from './settings-file.tsx';
import { Sharing } from './sharing.tsx';

/** Changes that are not saved yet, with the revision that they were made to. They outlast a visit to another page. */
const drafts = sharedValues<StoredSettings | undefined>(() => undefined);

function SaveBar({ dataset: { name, pending } }: { dataset: Dataset }): JSX.Element {
  const draft = drafts(name).use();
  const saving = useAction([draft]);
  async function save({ settings, revision }: StoredSettings): Promise<void> {
    await client.saveSettings(name, { settings, revision });
    drafts(name).set(undefined);
  }
  return (
    <div class="stuck">
      <Failure error={saving.error} />
      {draft ? (
        <div class="card row apart">
          <span role="status">Your changes are not saved yet.</span>
          <div class="row">
            <Button onClick={() => drafts(name).set(undefined)}>Discard</Button>
            <Button kind="primary" inactive={saving.busy} onClick={() => saving.run(() => save(draft))}>
              Save and retrain
            </Button>
          </div>
        </div>
      ) : (
        pending && (
          <Notice tone="busy">
            The model is being trained. <a href={linkTo({ page: 'datasets', dataset: name })}>Follow it</a>
          </Notice>
        )
      )}
    </div>
  );
}

function Editor({ dataset, stored }: { dataset: Dataset; stored: StoredSettings }): JSX.Element {
  const { name, files, liveVersion, latestRun: run, pending } = dataset;
  const { settings, revision } = drafts(name).use() ?? stored;
  const editor: EditorProps = { settings, onChange: (changed) => drafts(name).set({ settings: changed, revision }) };
  const [file, setFile] = useState<string>();
  const settled = useSettled(settings, 150);
  const loadPreview = async (): Promise<FilePreview | undefined> =>
    canEdit() ? client.previewSettings(name, { settings: settled, file }) : undefined;
  const { value: preview, error } = useLoading(loadPreview, [file], { changes: [settled, files] });
  const live = useLoading(
    async () => (liveVersion ? (await client.getVersion(name, liveVersion)).report.facets : []),
    [],
    { changes: [liveVersion] },
  );
  const trouble = !pending && (run?.error?.message ?? (run?.held && `The latest version was held back. ${run.held}`));
  const choice = preview && preview.files.length > 1 && (
    <Choice
      label="File"
      value={preview.file ?? ''}
      options={preview.files.map((one) => [one, one])}
      onChange={setFile}
    />
  );
  return (
    <>
      {(stored.problem || trouble) && <Notice tone="warn">{stored.problem ?? trouble}</Notice>}
      <div class="columns">
        <fieldset class="stack" disabled={!canEdit()}>
          <Facets {...editor} dataset={name} live={live.value ?? []} preview={preview} />
        </fieldset>
        <div class="stack">
          <fieldset disabled={!canEdit()}>
            <Recipe {...editor} />
          </fieldset>
          <SettingsFile {...editor} dataset={name} />
        </div>
      </div>
      {canEdit() && (
        <Card
          title="Columns"
          about="What each column of your files holds. A batch that is already rated keeps the roles that it had."
          actions={choice}
        >
          {(error || preview?.problem) && <Notice tone="warn">{error?.message ?? preview?.problem}</Notice>}
          {!!preview?.columns.length && <ColumnRoles {...editor} preview={preview} />}
        </Card>
      )}
      {preview && <RowPreview preview={preview} />}
    </>
  );
}

function Deletion({ dataset }: { dataset: string }): JSX.Element {
  const deleting = useAction();
  async function remove(): Promise<void> {
    const about = 'Its files, models, figures, corrections and keys are deleted for good.';
    if (!(await confirmed({ title: `Delete ${dataset}?`, about, action: 'Delete', typed: dataset }))) return;
    await client.deleteDataset(dataset);
    drafts(dataset).set(undefined);
    const [other] = (await client.listDatasets()).datasets;
    goTo(other ? { dataset: other.name } : { page: 'new' });
  }
  return (
    <Card
      title="Delete this dataset"
      about="This cannot be undone."
      actions={<Button onClick={() => deleting.run(remove)}>Delete dataset</Button>}
    >
      <Failure error={deleting.error} />
    </Card>
  );
}

export function SettingsPage({ dataset }: PageProps): JSX.Element {
  const { name, files } = dataset;
  const loading = useLoading(() => client.getSettings(name), [name], { changes: [files] });
  return (
    <Page title="Settings" about="What is rated, and how your files are read.">
      <Loaded from={loading}>{(stored) => <Editor dataset={dataset} stored={stored} />}</Loaded>
      {canEdit() && !access.get().dataset && <Sharing dataset={name} />}
      {canEdit() && <Deletion dataset={name} />}
      <SaveBar dataset={dataset} />
    </Page>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/controls.tsx';
import { saveAs } from '../../parts/download.tsx';
import { DropZone } from '../../parts/drop-zone.tsx';
import { Card } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { canEdit, client } from '../../state/session.ts';
import type { EditorProps } from './edits.ts';
import { combined } from './edits.ts';

const LARGEST_BYTES = 4_000_000;

export function SettingsFile({ dataset, settings, onChange }: EditorProps & { dataset: string }): JSX.Element {
  const text = `${JSON.stringify(settings, undefined, 2)}\n`;
  const [failure, setFailure] = useState<{ message: string; text: string }>();
  async function load([file]: File[]): Promise<void> {
    try {
      if (file.size > LARGEST_BYTES) throw new SyntaxError();
      const more = JSON.parse(await file.text());
      // The preview refuses settings that are not valid, before the page has to show them.
      await client.previewSettings(dataset, { settings: more });
      onChange(combined(settings, more));
    } catch (error) {
      const cause =
        error instanceof SyntaxError
          ? 'It is no settings file. Reviews go under Training files or Batches.'
          : (error as Error).message;
      setFailure({ message: `${file.name} was not used. ${cause}`, text });
    }
  }
  return (
    <Card
      title="facetrate.json"
      about="The file that these settings are kept in. The command line reads it too."
      actions={<Button onClick={() => saveAs('facetrate.json', text)}>Download</Button>}
    >
      <details>
        <summary class="muted small">View the file</summary>
        <pre>{text}</pre>
      </details>
      {canEdit() && (
        <DropZone
          title="Drop a settings file here, or choose one"
          about="Its settings are added to these, for you to check and save."
          onFiles={load}
        />
      )}
      <Failure error={failure?.text === text ? failure : undefined} />
    </Card>
  );
}

import Papa from 'papaparse';
import type { JSX } from 'preact';
import { useAction } from '../state/loading.ts';
import { Button } from './controls.tsx';
import { Icon } from './icon.tsx';
import { Failure } from './loaded.tsx';

export function saveAs(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Row = Record<string, string | number | undefined>;

/** `rows` gives the whole table, where the page may show a part. */
export function DownloadCsv({ name, rows }: { name: string; rows(): Row[] | Promise<Row[]> }): JSX.Element {
  const saving = useAction();
  async function save(): Promise<void> {
    const all = await rows();
    const columns = [...new Set(all.flatMap(Object.keys))];
    // The mark tells Excel that this is UTF-8, and a cell that it would run as a formula is escaped.
    saveAs(`${name}.csv`, `\ufeff${Papa.unparse(all, { columns, escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`);
  }
  return (
    <>
      <Button kind="quiet" label={`Download ${name} as CSV`} inactive={saving.busy} onClick={() => saving.run(save)}>
        <Icon name="download" /> CSV
      </Button>
      <Failure error={saving.error} />
    </>
  );
}

import type { ColumnSettings } from '../../config/column-settings.ts';
import { FacetrateError } from '../../errors.ts';
import { inConfig, quoteAll } from '../../wording.ts';
import { squash } from '../headers.ts';
import { bodyReader, findLayout, LAYOUT_ROWS, type Layout } from './grid.ts';
import { readSheets, type Sheet } from './sheets.ts';
import { gather, openWorkbook } from './workbook-parts.ts';

function damaged(cause: unknown): never {
  if (cause instanceof FacetrateError) throw cause;
  const message = 'it is a zip archive, but no sound xlsx workbook. Unzip it, or save it as xlsx or CSV.';
  throw new FacetrateError('damaged-file', message, { cause });
}

/** The sheet of a workbook that holds the reviews, with the rows under its header. Undefined if every sheet is empty. */
export async function readWorkbook(
  bytes: AsyncIterable<Uint8Array>,
  settings: ColumnSettings,
): Promise<(Sheet & { layout: Layout }) | undefined> {
  const all = await openWorkbook(await gather(bytes))
    .then(readSheets)
    .catch(damaged);
  const sheets = all.flatMap((sheet) => {
    const layout = findLayout(sheet.rows.slice(0, LAYOUT_ROWS), settings);
    return layout ? [{ ...sheet, layout }] : [];
  });
  if (sheets.length === 0) return undefined;
  const chosen = sheets.filter(({ name }) => settings.sheet !== undefined && squash(name) === squash(settings.sheet));
  const named = sheets.filter(({ layout }) => layout.named);
  const [{ name, layout, rows }, ...others] = [chosen, named].find((some) => some.length > 0) ?? sheets;
  if (others.length > 0) {
    const names = quoteAll([name, ...others.map((other) => other.name)]);
    const mend = `Save each as a file, or choose one ${inConfig({ sheet: name })}`;
    throw new FacetrateError('ambiguous-sheet', `the sheets ${names} could each hold the reviews. ${mend}`);
  }
  return { name, layout, rows: bodyReader(layout)(rows) };
}

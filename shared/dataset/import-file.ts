import { type ColumnSettings, needsNoRatings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Columns, itemOf, requireText, textOf, trackColumns } from '../reviews/columns.ts';
import { judgeColumns } from '../reviews/facet-columns.ts';
import { wrongWidth } from '../reviews/formats/grid.ts';
import type { Row } from '../reviews/formats/row.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { mostlyMalformed, type Table, withTable } from '../reviews/table.ts';
import { tidyText } from '../reviews/text-key.ts';
import { formatCount, inConfig, quoteAll } from '../wording.ts';
import type { ColumnCoder } from './column-coder.ts';
import type { Part } from './part.ts';
import { PartBuilder } from './part-builder.ts';
import type { ColumnReport, FileReport, Skip } from './report.ts';
import { Skips } from './skips.ts';

export type { Part, PartSummary } from './part.ts';

type OnPart = (part: Part, index: number) => void | Promise<void>;
/** Told of each text that is in no part for want of a rating. */
type OnUnrated = (text: string) => void;

/** With this many malformed rows, and fewer sound ones, the rest of a file is not worth reading. */
const HOPELESS_FAULTS = 100_000;
/** A small gzip file can hold a billion rows of next to nothing, which would take longer than a function may run. */
const FILE_ROWS = 20_000_000;

export const tooManyReviews = (): FacetrateError =>
  new FacetrateError(
    'too-many-reviews',
    `a dataset may hold ${formatCount(LIMITS.trainingReviews)} reviews, and this has more. Train on a sample.`,
  );

/** Refuses, before memory runs out, more rated rows than duplicates and other languages could account for. */
export function checkRatedRows(count: number): void {
  if (count > 3 * LIMITS.trainingReviews) throw tooManyReviews();
}

function reportColumns(headers: string[], columns: Columns, coders: ColumnCoder[]): ColumnReport[] {
  const reports = headers.map((name): ColumnReport => ({ name, role: 'ignored' }));
  const tallied = coders.map((coder) => coder.tallied(headers[coder.column]));
  for (const [index, verdict] of judgeColumns(tallied).entries()) {
    const facet = verdict.role === 'ignored' ? {} : { facet: tallied[index].name };
    Object.assign(reports[coders[index].column], verdict, facet);
  }
  for (const column of columns.prose) {
    const text = [...columns.text, column].map((part) => headers[part]);
    reports[column].reason = `if its prose is part of the review, say so ${inConfig({ text })}`;
  }
  for (const column of columns.text) reports[column].role = 'text';
  if (columns.item !== undefined) reports[columns.item].role = 'item';
  if (columns.id !== undefined) reports[columns.id].role = 'id';
  return reports;
}

function requireRatings({ name, rows, columns, skipped }: FileReport): void {
  if (columns.some(({ role }) => role === 'facet')) return;
  if (skipped.some(({ reason, count }) => reason === 'no-text' && count === rows)) {
    const text = quoteAll(columns.flatMap((column) => (column.role === 'text' ? [column.name] : [])));
    throw new FacetrateError('no-text', `${name}: no row has any text in ${text}. Export it with the reviews' text.`);
  }
  const candidate = columns.find(({ role }) => role === 'candidate');
  const mend = inConfig({ facets: { [candidate?.facet ?? 'overall']: { column: candidate?.name ?? 'COLUMN' } } });
  const cause = `it has no ratings to learn from. Its columns are ${quoteAll(columns.map((column) => column.name))}`;
  throw new FacetrateError('no-ratings', `${name}: ${cause}. If one holds ratings, name it ${mend}`);
}

async function importTable(
  name: string,
  table: Table,
  settings: ColumnSettings,
  onPart: OnPart,
  onUnrated?: OnUnrated,
): Promise<FileReport> {
  const currentColumns = trackColumns(table, settings);
  // JSON may bring its first text at any row; the other formats have shown all their columns.
  if (!table.format.startsWith('json')) requireText(currentColumns(), table);
  const builder = new PartBuilder(needsNoRatings(settings));
  const skips = new Skips();
  let [rows, rated, parts, faults] = [0, 0, 0, 0];
  let firstFault: Row | undefined;

  function skip(row: Row, reason: Skip['reason']): void {
    // A row may leave out its last cells, but one that is of no use without them has lost them.
    const { format, written = [] } = table;
    row.fault ??= format === 'csv' && row.cells.length < written.length ? wrongWidth(row.cells, written) : undefined;
    if (row.fault) {
      faults++;
      firstFault ??= row;
      skips.add('malformed', name, row.number, `row ${row.number} ${row.fault}`);
    } else skips.add(reason, name, row.number);
  }

  function add(row: Row, columns: Columns): void {
    rows++;
    const text = row.fault ? '' : tidyText(textOf(row, columns));
    if (text === '') skip(row, 'no-text');
    else if (text.length > LIMITS.reviewCharacters) skip(row, 'too-long');
    else if (builder.add(row, text, itemOf(row, columns))) checkRatedRows(++rated);
    else {
      skip(row, 'no-rating');
      onUnrated?.(text);
    }
  }

  for await (const batch of table.batches) {
    const columns = currentColumns();
    builder.watch(columns, settings);
    for (const row of batch) {
      add(row, columns);
      if (builder.isFull) await onPart(await builder.take(), parts++);
    }
    if (rows > FILE_ROWS) {
      throw new FacetrateError('file-too-large', `it has over ${formatCount(FILE_ROWS)} rows. Split it into several.`);
    }
    if (faults > HOPELESS_FAULTS && faults > rows / 2) break;
  }
  if (firstFault && faults > rows / 2) throw mostlyMalformed(firstFault);
  requireText(currentColumns(), table);
  if (!builder.isEmpty) await onPart(await builder.take(), parts++);
  const columns = reportColumns(table.headers, currentColumns(), builder.coders);
  return { name, format: table.format, rows, columns, skipped: skips.list() };
}

/** As `importFile`, but a file with no ratings gets a report too. */
export function surveyFile(
  file: ReviewFile,
  settings: ColumnSettings,
  onPart: OnPart,
  onUnrated?: OnUnrated,
): Promise<FileReport> {
  return withTable(file, settings, (table) => importTable(file.name, table, settings, onPart, onUnrated));
}

/**
 * Reads a file into parts and settles its columns. It can be refused at its last row, with a FacetrateError: the
 * parts handed over by then are to be discarded.
 */
export async function importFile(
  file: ReviewFile,
  settings: ColumnSettings,
  onPart: OnPart,
  onUnrated?: OnUnrated,
): Promise<FileReport> {
  const report = await surveyFile(file, settings, onPart, onUnrated);
  if (!needsNoRatings(settings)) requireRatings(report);
  return report;
}

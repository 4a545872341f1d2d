import { type ColumnSettings, needsNoRatings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Columns, requireText, trackColumns } from '../reviews/columns.ts';
import { DateOrderTally } from '../reviews/date-order.ts';
import { wrongWidth } from '../reviews/formats/grid.ts';
import type { Row } from '../reviews/formats/row.ts';
import { type ReviewFile, throwAsItIs } from '../reviews/review-file.ts';
import { itemIn, textOf } from '../reviews/row-fields.ts';
import { mostlyMalformed, type Table, withTable } from '../reviews/table.ts';
import { tidyText } from '../reviews/text-key.ts';
import { formatCount, inConfig, quoteAll } from '../wording.ts';
import { reportColumns } from './column-reports.ts';
import type { Part } from './part.ts';
import { PartBuilder } from './part-builder.ts';
import type { FileReport, Skip } from './report.ts';
import { Skips } from './skips.ts';

export type { Part, PartSummary } from './part.ts';

type OnPart = (part: Part, index: number) => void | Promise<void>;
/** Told of each text that is in no part for want of a rating. */
type OnUnrated = (text: string) => void;

interface ImportOptions {
  onUnrated?: OnUnrated;
  /** Only training's folds need them, and they take a sixth of the time. */
  findsNearCopies?: boolean;
}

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

export async function importTable(
  name: string,
  table: Table,
  settings: ColumnSettings,
  onPart: OnPart,
  { onUnrated, findsNearCopies = false }: ImportOptions = {},
): Promise<FileReport> {
  const currentColumns = trackColumns(table, settings);
  // JSON may bring its first text at any row; the other formats have shown all their columns.
  if (!table.format.startsWith('json')) requireText(currentColumns(), table);
  const builder = new PartBuilder(needsNoRatings(settings), findsNearCopies);
  const skips = new Skips();
  const dates = new DateOrderTally();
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
    if (columns.date !== undefined && !row.fault) dates.add(row.cells[columns.date]);
    const text = row.fault ? '' : tidyText(textOf(row, columns));
    if (text === '') skip(row, 'no-text');
    else if (text.length > LIMITS.reviewCharacters) skip(row, 'too-long');
    else if (builder.add(row, text, itemIn(row, columns))) checkRatedRows(++rated);
    else {
      skip(row, 'no-rating');
      onUnrated?.(text);
    }
  }

  async function handOver(): Promise<void> {
    const part = await builder.take();
    await Promise.resolve()
      .then(() => onPart(part, parts++))
      .catch(throwAsItIs);
  }

  for await (const chunk of table.chunks) {
    const columns = currentColumns();
    builder.watch(columns, settings);
    for (const row of chunk) {
      add(row, columns);
      if (builder.isFull) await handOver();
    }
    if (rows > FILE_ROWS) {
      throw new FacetrateError('file-too-large', `it has over ${formatCount(FILE_ROWS)} rows. Split it into several.`);
    }
    if (faults > HOPELESS_FAULTS && faults > rows / 2) break;
  }
  if (firstFault && faults > rows / 2) throw mostlyMalformed(firstFault);
  requireText(currentColumns(), table);
  if (!builder.isEmpty) await handOver();
  const columns = reportColumns(table.headers, currentColumns(), builder.coders);
  const { itemHint } = currentColumns();
  const dateOrder = dates.order ?? (dates.isNeeded ? 'unclear' : undefined);
  const { format, sheet } = table;
  return { name, format, sheet, rows, columns, dateOrder, notes: itemHint ? [itemHint] : [], skipped: skips.list() };
}

/** As `importFile`, but only for the report, which a file with no ratings gets too. */
export function surveyFile(file: ReviewFile, settings: ColumnSettings, onPart: OnPart): Promise<FileReport> {
  return withTable(file, settings, (table) => importTable(file.name, table, settings, onPart));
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
  const report = await withTable(file, settings, (table) =>
    importTable(file.name, table, settings, onPart, { onUnrated, findsNearCopies: true }),
  );
  if (!needsNoRatings(settings)) requireRatings(report);
  return report;
}

/** Each file is judged alone. This settles what its columns are once the dataset's other files are seen. */
import type { ColumnSettings, DateOrder } from '../config/column-settings.ts';
import { unclearDates } from '../reviews/date-order.ts';
import { facetKeyOf, isOverallName } from '../reviews/facet-headers.ts';
import { squash } from '../reviews/headers.ts';
import { addTo } from '../reviews/tally.ts';
import type { ColumnReport, FileReport } from './report.ts';

const facetsOf = ({ columns }: FileReport): string[] =>
  columns.flatMap(({ role, facet }) => (role === 'facet' && facet ? [facet] : []));

const mapColumns = (
  file: FileReport,
  change: (column: ColumnReport) => Partial<ColumnReport> | undefined,
): FileReport => ({
  ...file,
  columns: file.columns.map((column) => ({ ...column, ...(column.role === 'facet' && change(column)) })),
});

/**
 * A file adds no facet by accident: a column that passed only for want of anything to check it against, or that most
 * of the dataset's rows show to be no rating, is a candidate.
 */
function demoteAccidents(files: FileReport[], kept: string[]): FileReport[] {
  const balance = new Map<string, number>();
  const firm = new Set<string>();
  for (const { columns, rows } of files) {
    for (const { role, facet, provisional } of columns) {
      if (facet === undefined) continue;
      if (role === 'facet' && !provisional) firm.add(facetKeyOf(facet));
      if (!provisional) addTo(balance, facet, role === 'facet' ? rows : -rows);
    }
  }
  return files.map((file) =>
    mapColumns(file, ({ facet = '', provisional }) => {
      if (kept.includes(facet)) return undefined;
      if ((balance.get(facet) ?? 0) < 0) return { role: 'candidate', reason: 'it is no facet in the other files' };
      const isAlone = !file.columns.some((column) => column.role === 'facet' && !column.provisional);
      const isAccident = provisional && isAlone && firm.size > 0 && !firm.has(facetKeyOf(facet));
      return isAccident ? { role: 'candidate', reason: 'the other files have surer ratings' } : undefined;
    }),
  );
}

/** `Stars` in one file and `Rating` in another are one facet. Two such columns of one file stay two. */
function joinOverall(files: FileReport[], kept: string[]): FileReport[] {
  const overall = files.map((file) => facetsOf(file).filter(isOverallName));
  const rows = new Map<string, number>();
  for (const [file, names] of overall.entries()) for (const name of names) addTo(rows, name, files[file].rows);
  const rank = (name: string): number => (name === 'overall' ? Number.MAX_SAFE_INTEGER : (rows.get(name) ?? 0));
  const name = kept.find(isOverallName) ?? [...rows.keys()].sort((a, b) => rank(b) - rank(a) || (a < b ? -1 : 1))[0];
  const apart = new Set([...kept, ...overall.filter((names) => names.length > 1).flat()]);
  return files.map((file) =>
    mapColumns(file, ({ facet = '' }) => (isOverallName(facet) && !apart.has(facet) ? { facet: name } : undefined)),
  );
}

/** A facet that was named after its whole header keeps that name. */
const keepNames = (files: FileReport[], kept: string[]): FileReport[] =>
  files.map((file) =>
    mapColumns(file, ({ name, facet = '' }) => {
      const known = kept.find((one) => squash(one) === squash(name) && !facetsOf(file).includes(one));
      return known && !kept.includes(facet) ? { facet: known } : undefined;
    }),
  );

/** The order of day and month in the files that show one, if they agree. */
export function dateOrderOf(files: FileReport[]): DateOrder | undefined {
  const [order, other] = new Set(
    files.flatMap(({ dateOrder }) => (dateOrder && dateOrder !== 'unclear' ? dateOrder : [])),
  );
  return other ? undefined : order;
}

function settleDates(file: FileReport, order: DateOrder | undefined): FileReport {
  const date = file.columns.find(({ role }) => role === 'date');
  if (!date || file.dateOrder !== 'unclear') return file;
  if (order) return { ...file, dateOrder: order };
  const columns = file.columns.map((column) =>
    column === date ? { name: date.name, role: 'ignored' as const } : column,
  );
  return { ...file, columns, notes: [...(file.notes ?? []), unclearDates(date.name)] };
}

/** `known` are the facets that the dataset has so far, which keep their names. */
export function settleColumns(files: FileReport[], settings: ColumnSettings, known: string[]): FileReport[] {
  const kept = [...Object.keys(settings.facets), ...known];
  const order = settings.dateOrder ?? dateOrderOf(files);
  return joinOverall(demoteAccidents(keepNames(files, kept), kept), kept).map((file) => settleDates(file, order));
}

import type { Columns } from '../reviews/columns.ts';
import { judgeColumns } from '../reviews/facet-columns.ts';
import { inConfig } from '../wording.ts';
import type { ColumnCoder } from './column-coder.ts';
import type { ColumnReport } from './report.ts';

/** What each of a file's columns is read as, once all its rows have been seen. */
export function reportColumns(headers: string[], columns: Columns, coders: ColumnCoder[]): ColumnReport[] {
  const reports = headers.map((name): ColumnReport => ({ name, role: 'ignored' }));
  // A key that JSON brings late can take a column's role, or show that its group is the venue's.
  const current = coders.filter((coder) => columns.ratings.some(({ column }) => column === coder.column));
  const tallied = current.map((coder) => coder.tallied(headers[coder.column]));
  for (const [index, verdict] of judgeColumns(tallied).entries()) {
    const facet = verdict.role === 'ignored' ? {} : { facet: tallied[index].name };
    Object.assign(reports[current[index].column], verdict, facet);
  }
  for (const { column, name } of columns.ignoredFacets) reports[column].facet = name;
  for (const column of columns.prose) {
    const text = [...columns.text, column].map((part) => headers[part]);
    reports[column].reason = `if its prose is part of the review, say so ${inConfig({ text })}`;
  }
  for (const column of columns.text) reports[column].role = 'text';
  for (const { column } of columns.segments) reports[column].role = 'segment';
  for (const role of ['item', 'id', 'date'] as const) {
    const column = columns[role];
    if (column !== undefined) reports[column].role = role;
  }
  return reports;
}

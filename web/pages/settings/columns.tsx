import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Preview } from '../../../shared/dataset/report.ts';
import { Choice, type Option } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import { inUseFirst, isInUse, ROLES, type Role } from '../../parts/roles.ts';
import { Scrolling, Table, useFirstRows } from '../../parts/table.tsx';
import { labelOf } from '../../wording.ts';
import type { EditorProps } from './edits.ts';
import { withRole } from './edits.ts';

const ROLE_OPTIONS = Object.entries(ROLES).flatMap(([role, { words }]): Option[] =>
  role === 'candidate' ? [] : [[role, words]],
);

export function ColumnRoles({
  settings,
  onChange,
  preview: { columns },
}: EditorProps & { preview: Preview }): JSX.Element {
  // A column keeps its place when its role changes, so that it does not jump from under the pointer.
  const names = JSON.stringify(columns.map(({ name }) => name));
  const [order, inUse] = useMemo(
    () => [inUseFirst(columns).map((column) => columns.indexOf(column)), columns.filter(isInUse).length],
    [names],
  );
  const [shown, more] = useFirstRows(order, Math.max(12, inUse));
  const rows = shown.map((at) => {
    const column = columns[at];
    return [
      <>
        <span class="name">{column.name}</span>
        {column.role === 'candidate' && <div class="muted small">This could be a rating.</div>}
      </>,
      <span class="muted quoted" dir="auto">
        {[...new Set(column.cells.filter(Boolean))].slice(0, 3).join(' · ')}
      </span>,
      <Choice
        bare
        label={`Role of ${column.name}`}
        value={column.role === 'candidate' ? 'ignored' : column.role}
        options={ROLE_OPTIONS}
        onChange={(role) => onChange(withRole(settings, columns, column, role as Role))}
      />,
    ];
  });
  return (
    <>
      <Table header={['Column', 'For example', 'Taken as']} rows={rows} />
      {more}
    </>
  );
}

export function RowPreview({ preview }: { preview: Preview }): JSX.Element | null {
  const columns = inUseFirst(preview.columns.filter(isInUse));
  if (columns.length === 0) return null;
  return (
    <Card title="Preview" about="The first rows, with the columns that these settings use.">
      <Scrolling label="The first rows">
        <table class="preview">
          <thead>
            <tr>
              {columns.map(({ name, role, facet }) => (
                <th scope="col">
                  <strong>{role === 'facet' ? labelOf(facet ?? name) : name}</strong>
                  <div>{ROLES[role].words}</div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns[0].cells.map((_, row) => (
              <tr>
                {columns.map(({ role, cells }) => (
                  <td>
                    <span class={role === 'text' ? 'quoted' : undefined} dir="auto">
                      {role === 'text' ? cells[row] : cells[row].slice(0, 40)}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolling>
    </Card>
  );
}

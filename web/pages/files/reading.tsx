import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DatasetReport, FileReport } from '../../../shared/dataset/report.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { Choice } from '../../parts/controls.tsx';
import { Badge, Card, Figures, Notice } from '../../parts/layout.tsx';
import { Histogram, pointName } from '../../parts/ratings.tsx';
import { inUseFirst, isInUse, ROLES } from '../../parts/roles.ts';
import { Table, useFirstRows } from '../../parts/table.tsx';
import { linkTo } from '../../state/place.ts';
import { labelOf, languageOf, listOf } from '../../wording.ts';

function Columns({ dataset, files }: { dataset: string; files: FileReport[] }): JSX.Element {
  const [wanted, setWanted] = useState('');
  const file = files.find(({ name }) => name === wanted) ?? files[0];
  const [shown, more] = useFirstRows(inUseFirst(file.columns), Math.max(8, file.columns.filter(isInUse).length));
  const rows = shown.map(({ name, role }) => [
    <span class="name">{name}</span>,
    <Badge tone={ROLES[role].tone}>{ROLES[role].words}</Badge>,
  ]);
  return (
    <Card
      title="Columns"
      about="Those in use come first."
      actions={<a href={linkTo({ page: 'settings', dataset })}>Change</a>}
    >
      {files.length > 1 && (
        <Choice label="File" value={file.name} options={files.map(({ name }) => [name, name])} onChange={setWanted} />
      )}
      {file.notes?.map((note) => (
        <Notice key={note} tone="plain">
          {note}
        </Notice>
      ))}
      <Table header={['Column', 'Taken as']} rows={rows} />
      {more}
    </Card>
  );
}

function Facets({ facets }: DatasetReport): JSX.Element {
  const rows = Object.entries(facets).map(([name, { scale, ratings, distribution, notes, leftOut }]) => [
    <>
      <span class="name">{labelOf(name)}</span> {leftOut && <Badge tone="warn">left out</Badge>}
      <div class="muted small">{[leftOut, ...notes].join(' ').trim()}</div>
    </>,
    scale.points.length > 0 && `${pointName(scale, 0)}\u00a0to\u00a0${pointName(scale, scale.points.length - 1)}`,
    formatCount(ratings),
    ratings > 0 && <Histogram scale={scale} values={distribution} />,
  ]);
  return <Table header={['Facet', 'Scale', 'Ratings', 'Distribution']} rows={rows} />;
}

function Skipped({ skipped, skippedCells, files }: DatasetReport): JSX.Element {
  const skips = [
    ...skipped.map((skip) => ({ ...skip, what: countOf(skip.count, 'row') })),
    ...skippedCells.map((skip) => ({ ...skip, what: `${countOf(skip.count, 'rating')} of ${skip.facet}` })),
  ];
  if (skips.length === 0) return <p class="muted">Every row was used.</p>;
  const rows = skips.map(({ what, message, examples }) => [
    what,
    message,
    <span class="muted">
      {examples.map(({ file, row }) => `${files.length > 1 ? `${file} ` : ''}row ${row}`).join(', ')}
    </span>,
  ]);
  return <Table header={['Skipped', 'Why', 'For example']} rows={rows} />;
}

export function ReadingReport({ dataset, report }: { dataset: string; report: DatasetReport }): JSX.Element {
  const languages = report.languages ?? [report.language ?? []].flat();
  return (
    <>
      <Card title="How it was read">
        <Figures
          figures={[
            ['Rows', formatCount(report.rows)],
            ['Reviews used', formatCount(report.reviews)],
            ['Facets', Object.values(report.facets).filter(({ leftOut }) => !leftOut).length],
            ['Language', listOf(languages.map(languageOf)) || 'Unknown'],
          ]}
        />
        <Skipped {...report} />
      </Card>
      <div class="columns">
        <Card title="Facets" about="The things that are rated, each with the scale that it was found to use.">
          <Facets {...report} />
        </Card>
        {report.files.length > 0 && <Columns dataset={dataset} files={report.files} />}
      </div>
    </>
  );
}

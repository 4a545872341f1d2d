import type { JSX } from 'preact';
import { filesLeftOut } from '../../shared/api/client/wording.ts';
import type { DatasetReport, FileReport } from '../../shared/dataset/report.ts';
import type { Run } from '../../shared/flow/runs.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { Badge, Card, Figures, Notice, Table, type Tone } from '../parts/layout.tsx';
import { Loaded, useLoading } from '../parts/loading.tsx';
import { Histogram, pointName } from '../parts/ratings.tsx';
import { client } from '../session.ts';

type Column = FileReport['columns'][number];

const ROLES: Record<Column['role'], [Tone, string]> = {
  text: ['busy', 'review text'],
  item: ['busy', 'item'],
  id: ['busy', 'id'],
  date: ['busy', 'date'],
  segment: ['busy', 'segment'],
  facet: ['good', 'facet'],
  candidate: ['warn', 'could be a facet'],
  ignored: ['plain', 'not used'],
};

function Columns({ file, open }: { file: FileReport; open: boolean }): JSX.Element {
  const rows = file.columns.map(({ name, role, facet, reason }) => [
    <span class="name">{name}</span>,
    <Badge tone={ROLES[role][0]}>{ROLES[role][1]}</Badge>,
    <span class="muted">{reason ?? (facet !== name && facet)}</span>,
  ]);
  return (
    <details open={open}>
      <summary>
        <strong>{file.name}</strong> <span class="muted">{`${file.format}, ${countOf(file.rows, 'row')}`}</span>
      </summary>
      <Table header={['Column', 'Taken as', '']} rows={rows} />
    </details>
  );
}

function Facets({ facets }: DatasetReport): JSX.Element {
  const rows = Object.entries(facets).map(([name, { scale, ratings, distribution, notes, leftOut }]) => [
    <>
      <strong class="name">{name}</strong> {leftOut && <Badge tone="warn">left out</Badge>}
      <div class="muted small">{[leftOut, ...notes].join(' ').trim()}</div>
    </>,
    scale.points.length > 0 && `${pointName(scale, 0)}\u00a0to\u00a0${pointName(scale, scale.points.length - 1)}`,
    formatCount(ratings),
    <Histogram scale={scale} values={distribution} />,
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
    <strong>{what}</strong>,
    message,
    <span class="muted">
      {examples.map(({ file, row }) => `${files.length > 1 ? `${file} ` : ''}row ${row}`).join(', ')}
    </span>,
  ]);
  return <Table header={['Skipped', 'Why', 'For example']} rows={rows} />;
}

function Report({ report }: { report: DatasetReport }): JSX.Element {
  const language = report.language && new Intl.DisplayNames('en', { type: 'language' }).of(report.language);
  return (
    <>
      <Card title="How it was read">
        <Figures
          figures={[
            ['Rows', formatCount(report.rows)],
            ['Reviews used', formatCount(report.reviews)],
            ['Facets', Object.values(report.facets).filter(({ leftOut }) => !leftOut).length],
            ['Language', language ?? 'Unknown'],
          ]}
        />
        <Skipped {...report} />
      </Card>
      <div class="columns">
        <Card title="Facets" about="The scale that each was found to use.">
          <Facets {...report} />
        </Card>
        <Card title="Columns" about="If one is misread, say so in a facetrate.json and drop it in above.">
          {report.files.map((file, index) => (
            <Columns key={file.name} file={file} open={index === 0} />
          ))}
        </Card>
      </div>
    </>
  );
}

export function Reading({ dataset, run }: { dataset: string; run: Run }): JSX.Element {
  // The report is written once, by the step that settles the scales.
  const isWritten = run.status !== 'running' || (run.step !== 'import' && run.step !== 'assemble');
  const detail = useLoading(() => client.getRun(dataset, run.id), [dataset, run.id, isWritten]);
  return (
    <Loaded from={detail}>
      {(value) => (
        <>
          {filesLeftOut(value).map((message) => (
            <Notice key={message} tone="bad">
              {message}
            </Notice>
          ))}
          {value.reading?.report && <Report report={value.reading.report} />}
        </>
      )}
    </Loaded>
  );
}

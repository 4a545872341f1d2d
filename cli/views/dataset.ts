import type { ColumnReport, DatasetReport, FacetSummary, FileReport, Skip } from '../../shared/dataset/report.ts';
import { languageName } from '../../shared/text/language.ts';
import { countOf, formatCount, inConfig } from '../../shared/wording.ts';
import { formatTable, printable } from '../terminal.ts';

const FORMAT_NAMES = {
  csv: 'CSV',
  jsonl: 'JSON Lines',
  json: 'JSON',
  xlsx: 'xlsx',
  parquet: 'Parquet',
  text: 'plain text',
};

function describeRole({ role, facet, reason }: ColumnReport): string {
  if (role === 'facet') return `facet ${facet}`;
  return reason ? `${role}: ${reason}` : role;
}

function formatFile({ name, format, rows, columns, notes = [] }: FileReport): string {
  const table = formatTable(
    ['Column', 'Read as'],
    columns.map((column) => [column.name || '(unnamed)', describeRole(column)]),
  );
  const lines = [printable(`${name}: ${FORMAT_NAMES[format]}, ${countOf(rows, 'row')}`), '', table];
  const candidate = columns.find(({ role }) => role === 'candidate');
  if (candidate) {
    const settings = { facets: { [candidate.facet ?? candidate.name]: { column: candidate.name } } };
    lines.push('', printable(`To make a candidate a facet, name it ${inConfig(settings)}`));
  }
  return [...lines, ...notes.flatMap((note) => ['', printable(note)])].join('\n');
}

function facetRow([name, { scale, ratings, distribution }]: [string, FacetSummary]): string[] {
  const { points, labels } = scale;
  const names = labels ?? points;
  const step = points.length > 1 ? Number((points[1] - points[0]).toFixed(6)) : 1;
  const range = points.length > 0 ? `${names[0]} to ${names.at(-1)}${step === 1 ? '' : ` by ${step}`}` : 'unknown';
  const counts = distribution.flatMap((count, point) => (count > 0 ? [`${names[point]}: ${formatCount(count)}`] : []));
  return [name, range, formatCount(ratings), counts.join('  ')];
}

/** A dataset's report for a person to read: columns, facets, and all that was skipped. */
export function formatDataset({ reviews, language, facets, skipped, skippedCells, files }: DatasetReport): string {
  const places = ({ count, examples }: Skip): string =>
    examples.map(({ file, row }) => (files.length > 1 ? `${file}:${row}` : row)).join(', ') +
    (count > examples.length ? ', …' : '');
  // Where no column holds ratings, a row that has none is still trained on, once facets are named.
  const hasRatings = Object.keys(facets).length > 0;
  const skippedRows = skipped.filter(({ reason }) => hasRatings || reason !== 'no-rating');
  const skips = [
    ...skippedRows.map((skip) => [countOf(skip.count, 'row'), skip.message, places(skip)]),
    ...skippedCells.map((skip) => [countOf(skip.count, 'cell'), `${skip.facet}: ${skip.message}`, places(skip)]),
  ];
  const notes = Object.entries(facets).flatMap(([name, { notes, leftOut }]) => [
    ...notes.map((note) => `${name}: ${note}`),
    ...(leftOut ? [`${name} cannot be trained: ${leftOut}`] : []),
  ]);
  const facetRows = Object.entries(facets).map(facetRow);
  const sections = [
    ...files.map(formatFile),
    hasRatings
      ? formatTable(['Facet', 'Scale', 'Ratings', 'Distribution'], facetRows)
      : 'No column holds ratings. To learn from the text alone, train with --facets auto, or name the facets.',
    notes.map(printable).join('\n'),
    skips.length > 0 ? formatTable(['Skipped', 'Why', 'At row'], skips) : '',
    hasRatings ? `${countOf(reviews, 'rated review')}${language ? `, in ${languageName(language)}` : ''}` : '',
  ];
  return sections.filter(Boolean).join('\n\n');
}

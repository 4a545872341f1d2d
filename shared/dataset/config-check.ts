/** A setting that has no effect is a slip, which would otherwise pass unseen. */
import { type ColumnSettings, columnsWithRoles } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { isNamed, squash } from '../reviews/headers.ts';
import { quoteAll } from '../wording.ts';
import type { FileReport } from './report.ts';

const badConfig = (fault: string): FacetrateError => new FacetrateError('bad-config', `facetrate.json ${fault}`);

function requireOneUseEach(settings: ColumnSettings): void {
  const facets = Object.entries(settings.facets).map(([name, { column }]) => column ?? name);
  const used = [...columnsWithRoles(settings), ...facets, ...new Set(settings.ignore)];
  const twice = used.find((name, at) => used.findIndex((other) => squash(other) === squash(name)) < at);
  if (twice === undefined) return;
  const mend = 'A column has one role, or one facet. For a facet that has no ratings of its own, set "unrated": true.';
  throw badConfig(`gives the column ${quoteAll([twice])} more than one use. ${mend}`);
}

/** A facet that is both declared and ignored is left out, and keeps its settings for when it is wanted again. */
function withoutLeftOut(settings: ColumnSettings): ColumnSettings {
  const facets = Object.entries(settings.facets).filter(([name]) => !settings.ignore.includes(name));
  const ignore = settings.ignore.filter((name) => !Object.hasOwn(settings.facets, name));
  return { ...settings, facets: Object.fromEntries(facets), ignore };
}

export function checkSettings(files: FileReport[], written: ColumnSettings): void {
  const settings = withoutLeftOut(written);
  requireOneUseEach(settings);
  if (files.length === 0) return;
  const sheets = files.flatMap(({ sheet }) => sheet ?? []);
  const { sheet } = settings;
  if (sheet !== undefined && sheets.length > 0 && !sheets.some((name) => squash(name) === squash(sheet))) {
    throw badConfig(`names the sheet ${quoteAll([sheet])}, but no workbook has reviews on such a sheet.`);
  }
  const columns = files.flatMap((file) => file.columns);
  const exists = (wanted: string): boolean =>
    columns.some(
      ({ name, facet }) => isNamed(name, wanted) || (facet !== undefined && squash(facet) === squash(wanted)),
    );
  const facets = Object.entries(settings.facets).flatMap(
    ([name, { column, unrated }]) => column ?? (unrated ? [] : name),
  );
  const missing = [...columnsWithRoles(settings), ...facets, ...settings.ignore].filter((name) => !exists(name));
  if (missing.length === 0) return;
  const found = quoteAll([...new Set(columns.map(({ name }) => name))]);
  throw badConfig(`names ${quoteAll(missing)}, but no file has such a column. There are ${found}.`);
}

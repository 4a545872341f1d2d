import type { ColumnSettings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { type FacetHeader, facetHeader } from './facet-headers.ts';
import { cellText, isBlank, type Row } from './formats/row.ts';
import { configuredText, ID_NAMES, ITEM_NAMES, ITEMS_OR_FACETS, mayBeReview, squash, TEXT_PARTS } from './headers.ts';
import { readRating } from './rating-cell.ts';
import type { Table } from './table.ts';
import { isScaleWord } from './word-scales.ts';

/** Which of a table's columns hold what, by their place among its headers. */
export interface Columns {
  /** In the order in which they are joined. */
  text: number[];
  /** Those of them that are headlines. */
  headlines: number[];
  /** Other columns that read like a part of the review. */
  prose: number[];
  item?: number;
  id?: number;
  /** The columns that may hold ratings, as far as their names tell. */
  ratings: (FacetHeader & { column: number })[];
}

interface Column {
  index: number;
  header: string;
  name: string;
  /** The sample's cells that are not blank. */
  cells: string[];
}

function isRating(cell: string): boolean {
  const rating = readRating(cell);
  return typeof rating === 'string' ? isScaleWord(rating) : Math.abs(rating ?? 0) <= 100;
}

const share = ({ cells }: Column, test: (cell: string) => boolean): number => cells.filter(test).length / cells.length;
const isWords = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/^(yes|no|true|false)$/i.test(cell) && !isRating(cell);
const isSentence = (cell: string): boolean => /^(\S+\s+){3}\S/.test(cell) || /\p{Lo}{10}/u.test(cell);
const variety = ({ cells }: Column): number => new Set(cells).size / cells.length;
const byName = (a: Column, b: Column): number => (a.name < b.name ? -1 : Number(a.name > b.name));

const findNamed = (columns: Column[], names: string[]): Column | undefined =>
  names.flatMap((wanted) => columns.filter(({ name }) => name === wanted))[0];

function findItem(columns: Column[], settings: ColumnSettings): Column | undefined {
  const unlikeFacets = columns.filter((one) => !ITEMS_OR_FACETS.includes(one.name) || share(one, isRating) < 0.5);
  return findNamed(columns, settings.item ? [squash(settings.item)] : []) ?? findNamed(unlikeFacets, ITEM_NAMES);
}

/** Headlines and reviewers differ from review to review, so a `title` or `name` that hardly does is the venue's. */
function findVenue(columns: Column[], hasItem: boolean): Column | undefined {
  const repeats = (column: Column): boolean =>
    column.cells.length > 1 && (new Set(column.cells).size === 1 || (!hasItem && variety(column) <= 0.2));
  const hasOwnTitle = columns.some(({ name }) => name.startsWith('review') && TEXT_PARTS.headline.test(name));
  return (
    columns.find((column) => column.name === 'title' && (hasOwnTitle || repeats(column))) ??
    columns.find((column) => column.name === 'name' && repeats(column))
  );
}

const isProse = (column: Column): boolean => mayBeReview(column.header) && share(column, isSentence) > 0.5;

/** The one column of prose, in a file whose text goes by an unknown name. */
function findProse(columns: Column[]): Column | undefined {
  const prose = columns.filter(isProse);
  const varied = prose.length > 1 ? prose.filter((column) => variety(column) > 0.5) : prose;
  if (varied.length > 1) {
    const headers = varied.map(({ header }) => header);
    const mend = `Name one or more ${inConfig({ text: headers })}`;
    throw new FacetrateError('ambiguous-text', `the columns ${quoteAll(headers)} could each be the review. ${mend}`);
  }
  return varied[0];
}

/** A first row that reads like a review would be lost if it were taken for the header. */
function requireHeader(columns: Column[], text: Column): void {
  const hasNumber = columns.some(({ header, index }) => index > 0 && typeof readRating(header) === 'number');
  const isQuestion = /[?:]$/.test(text.header.trim());
  if (hasNumber || (!isQuestion && (columns.length === 1 ? /\s/.test(text.header) : text.header.length > 60))) {
    const mend = `Add a first row such as "text,overall", or name the column ${inConfig({ text: 'COLUMN' })}`;
    throw new FacetrateError('no-header', `its first row does not look like the names of columns. ${mend}`);
  }
}

function findText(columns: Column[], settings: ColumnSettings): Column[] {
  const configured = configuredText(settings).flatMap((name) => columns.filter((one) => one.name === squash(name)));
  if (configured.length > 0) return configured;
  const worded = columns.filter((column) => column.cells.length === 0 || share(column, isWords) >= 0.3).sort(byName);
  const [headlines, ...parts] = Object.values(TEXT_PARTS).map((part) => worded.filter(({ name }) => part.test(name)));
  if (parts.flat().length > 0) return [headlines, ...parts].flat();
  const prose = findProse(worded.filter((column) => !headlines.includes(column)));
  if (prose && headlines.length === 0) requireHeader(columns, prose);
  if (prose || headlines.length > 0) return prose ? [...headlines, prose] : headlines;
  // A short file's reviews may all be like "Good" or "10/10".
  return columns.filter(({ name }) => TEXT_PARTS.body.test(name)).slice(0, 1);
}

/** Whether `facetrate rate` added a column to the file. Its predictions must never pass for reviewers' own ratings. */
function isResult({ header }: Column, all: Column[]): boolean {
  const facet = /^(.+)_(?:rating|source|evidence)(?:_\d+)?$/s.exec(header)?.[1];
  const isSource = (cell: string): boolean => cell === 'given' || cell === 'predicted';
  return (
    facet !== undefined &&
    all.some((other) => other.header.startsWith(`${facet}_source`) && share(other, isSource) === 1)
  );
}

function findColumns({ headers, sample }: Table, settings: ColumnSettings): Columns {
  const ignored = new Set(settings.ignore.map(squash));
  const describe = (header: string, index: number): Column => {
    const cells = sample.map((row) => cellText(row.cells[index]).trim()).filter(Boolean);
    return { index, header, name: squash(header), cells };
  };
  const all = headers.map(describe);
  const columns = all.filter((column) => !ignored.has(column.name) && !isResult(column, all));
  const undeclared = columns.filter(({ header }) => facetHeader(header, settings)?.standing !== 'declared');

  const id = findNamed(undeclared, settings.id ? [squash(settings.id), ...ID_NAMES] : ID_NAMES);
  const namedItem = findItem(undeclared, settings);
  const venue = settings.text ? undefined : findVenue(undeclared, namedItem !== undefined);
  const item = namedItem ?? venue;
  const text = findText(
    undeclared.filter((column) => ![id, item, venue].includes(column)),
    settings,
  );
  const ignoredFacets = [...ignored].filter((name) => !headers.some((header) => squash(header) === name));
  const others = columns.filter((column) => ![id, item, ...text].includes(column));
  const prose = settings.text ? [] : others.filter((column) => isProse(column) && variety(column) > 0.5);
  const ratings = others.flatMap(({ header, index }) => {
    const facet = facetHeader(header, settings);
    return facet && !ignoredFacets.includes(squash(facet.name)) ? [{ ...facet, column: index }] : [];
  });
  const places = (some: Column[]): number[] => some.map(({ index }) => index);
  const headlines = places(text.filter(({ name }) => TEXT_PARTS.headline.test(name)));
  return { text: places(text), headlines, prose: places(prose), item: item?.index, id: id?.index, ratings };
}

export function requireText({ text }: Columns, { headers }: Table): void {
  if (text.length > 0) return;
  const mend = `Its columns are ${quoteAll(headers)}. Name the right one ${inConfig({ text: 'COLUMN' })}`;
  throw new FacetrateError('no-text', `no column holds the reviews' text. ${mend}`);
}

/** Returns a function that gives a table's columns as they now stand, since JSON can bring new keys at any row. */
export function trackColumns(table: Table, settings: ColumnSettings): () => Columns {
  let columns = findColumns(table, settings);
  let width = table.headers.length;
  return () => {
    if (table.headers.length > width) columns = findColumns(table, settings);
    width = table.headers.length;
    return columns;
  };
}

/**
 * A review's text. One column's is as it was sent. Of several, a headline is a line and each other a paragraph, by
 * which a recipe can tell the pros from the cons.
 */
export function textOf({ cells }: Row, { text, headlines }: Columns): string {
  if (text.length === 1) return cellText(cells[text[0]]);
  let [joined, separator] = ['', ''];
  for (const column of text) {
    if (isBlank(cells[column])) continue;
    joined += separator + cellText(cells[column]);
    separator = headlines.includes(column) ? '\n' : '\n\n';
  }
  return joined;
}

export const itemOf = ({ cells }: Row, { item }: Columns): string =>
  item === undefined ? '' : cellText(cells[item]).trim();

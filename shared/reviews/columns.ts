/** Gives each column its role: the one that the config names, or else the one that it scores best for. */
import { type ColumnSettings, columnsWithRoles } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { ranked } from './column-clues.ts';
import { type Column, profileColumns } from './column-profile.ts';
import { facetHeader } from './facet-headers.ts';
import { isNamed } from './headers.ts';
import { findOwnOutput } from './own-output.ts';
import { findRatingColumns, type RatingColumn } from './rating-columns.ts';
import type { Table } from './table.ts';
import { findText, variedProse } from './text-columns.ts';

/** Which of a table's columns hold what, by their place among its headers. */
export interface Columns {
  /** In the order in which they are joined. */
  text: number[];
  /** Those of them that are headlines. */
  headlines: number[];
  /** Other columns that read like a part of the review. */
  prose: number[];
  item?: number;
  /** If there is no item, how to name one. */
  itemHint?: string;
  id?: number;
  date?: number;
  segments: { name: string; column: number }[];
  ratings: RatingColumn[];
  /** Those that the config leaves unread by their facet's name. */
  ignoredFacets: RatingColumn[];
}

const MOST_SEGMENTS = 12;
const placesOf = (columns: Column[]): number[] => columns.map(({ index }) => index);

function hintAtItem(columns: Column[]): string {
  const headers = ranked(columns, 'item', 1).map(({ header }) => header);
  const could = headers.length > 0 ? `It could be ${quoteAll(headers)}. Name it` : 'If there is one, name it';
  return `No column seems to say what was reviewed. ${could} ${inConfig({ item: headers[0] ?? 'COLUMN' })}`;
}

/** The keys under which a record describes its venue, such as `place/`. A rating there is the venue's average. */
function venueKeys(items: Column[], text: Column[]): string[] {
  const keys = items.flatMap(({ header }) => /^[^ ]+?[/.](?=[^ ]+$)/.exec(header)?.[0] ?? []);
  return keys.filter((key) => !text.some(({ header }) => header.startsWith(key)));
}

function findColumns(table: Table, settings: ColumnSettings): Columns {
  const all = profileColumns(table);
  const output = findOwnOutput(all);
  const isIgnored = ({ header }: Column): boolean => settings.ignore.some((name) => isNamed(header, name));
  const usable = all.filter((column) => !isIgnored(column) && !output.added.includes(column));
  const named = (names: string | string[] = []): Column[] =>
    [names].flat().flatMap((name) => usable.filter(({ header }) => isNamed(header, name)));
  const configured = named(columnsWithRoles(settings));
  const declared = usable.filter(
    (column) => facetHeader(column, settings)?.namedAs === 'declared' && !configured.includes(column),
  );

  let free = usable.filter((column) => !configured.includes(column) && !declared.includes(column));
  function take(names: string | string[] | undefined, find: () => Column[]): Column[] {
    const taken = named(names).length > 0 ? named(names) : find();
    free = free.filter((column) => !taken.includes(column));
    return taken;
  }
  const items = ranked(free, 'item');
  const [id] = take(settings.id, () => ranked(free, 'id').slice(0, 1));
  const [item] = take(settings.item, () => items.slice(0, 1));
  const text = take(settings.text, () => findText(free, all));
  const itemHint = item ? undefined : hintAtItem(free);
  const venue = venueKeys(items, text);
  const isVenues = ({ header }: Column): boolean => venue.some((key) => header.startsWith(key));
  const [date] = take(settings.date, () =>
    ranked(
      free.filter((column) => !isVenues(column)),
      'date',
    ).slice(0, 1),
  );
  const segments = take(settings.segments, () =>
    settings.segments ? [] : ranked(free, 'segment').slice(0, MOST_SEGMENTS),
  );
  const isInConfig = (column: Column): boolean =>
    Object.hasOwn(settings.facets, facetHeader(column, settings)?.name ?? '');
  const rated = [...declared, ...free].filter((column) => !isVenues(column) || isInConfig(column));
  const ratings = findRatingColumns(
    rated,
    output.ratings.filter(({ rating }) => !isIgnored(rating)),
    settings,
  );
  // "Food" means that column if there is one, and else the facet of `food_rating`.
  const isIgnoredFacet = ({ name }: RatingColumn): boolean =>
    settings.ignore.some((ignored) => isNamed(name, ignored) && !all.some(({ header }) => isNamed(header, ignored)));
  return {
    text: placesOf(text),
    headlines: placesOf(ranked(text, 'headline', 1)),
    prose: settings.text ? [] : placesOf(variedProse(free)),
    item: item?.index,
    itemHint,
    id: id?.index,
    date: date?.index,
    segments: segments.map(({ words, header, index }) => ({
      name: words.replaceAll(' ', '_') || header,
      column: index,
    })),
    ratings: ratings.filter((column) => !isIgnoredFacet(column)),
    ignoredFacets: ratings.filter(isIgnoredFacet),
  };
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

import { sharedValue } from './shared-value.ts';

const LISTS = ['items', 'segments'] as const;

type Field =
  | 'page'
  | 'dataset'
  | 'version'
  | 'base'
  | 'batch'
  | 'facet'
  | 'item'
  | 'from'
  | 'to'
  | 'period'
  | 'by'
  | 'order'
  | 'says'
  | 'search'
  | 'least'
  | 'start'
  | 'open';

/** Where the user is. It lives in the address's fragment, so that every view has a link and Back works. */
export type Place = Partial<Record<Field, string> & Record<(typeof LISTS)[number], string[]>>;

/** A list is a name that is repeated. What is undefined is left out. */
export function linkTo(place: Place): string {
  const pairs = Object.entries(place).flatMap(([name, values = []]) => [values].flat().map((value) => [name, value]));
  return `#${new URLSearchParams(pairs)}`;
}

function readPlace(): Place {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { ...Object.fromEntries(fields), ...Object.fromEntries(LISTS.map((name) => [name, fields.getAll(name)])) };
}

export const currentPlace = sharedValue(readPlace());
addEventListener('hashchange', () => currentPlace.set(readPlace()));

export function goTo(place: Place): void {
  location.hash = linkTo(place);
  currentPlace.set(readPlace());
}

/** As `goTo`, but Back passes over it. For what changes with each key that is typed. */
export function replacePlace(place: Place): void {
  location.replace(linkTo(place));
  currentPlace.set(readPlace());
}

/** Another page of the same dataset, with the same filters. */
export const pageOf = ({ dataset, items, segments, from, to }: Place, page: string): Place => ({
  page,
  dataset,
  items,
  segments,
  from,
  to,
});

/** Each change that the page can make to facetrate.json. All that it does not speak of is kept. */
import type { ConfigInput as Settings } from '../../../shared/config/config.ts';
import type { ColumnReport } from '../../../shared/dataset/report.ts';
import { isNamed } from '../../../shared/reviews/headers.ts';
import type { Role } from '../../parts/roles.ts';

export interface EditorProps {
  settings: Settings;
  onChange(settings: Settings): void;
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Both sets of settings. Where they disagree, the second holds. */
export function combined<T extends object>(first: T, second: object): T {
  const all = new Map<string, unknown>(Object.entries(first));
  for (const [name, value] of Object.entries(second)) {
    const old = all.get(name);
    all.set(name, isGroup(old) && isGroup(value) ? combined(old, value) : value);
  }
  return Object.fromEntries(all) as T;
}

export const splitWords = (text: string): string[] =>
  [...new Set(text.split(/[,\n]/).map((word) => word.trim()))].filter(Boolean);

const orNone = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** Naming a facet under `ignore` also tells the gate that its loss is meant. */
export function withIgnored(settings: Settings, name: string, isIgnored: boolean): Settings {
  const others = (settings.ignore ?? []).filter((other) => !isNamed(other, name));
  return { ...settings, ignore: orNone(isIgnored ? [...others, name] : others) };
}

export const withNewFacet = (settings: Settings, name: string): Settings =>
  combined(withIgnored(settings, name, false), { facets: { [name]: { unrated: true } } });

/** `columns` are those of a file, as `settings` have them read. */
export function withRole(settings: Settings, columns: ColumnReport[], column: ColumnReport, role: Role): Settings {
  const { name, facet = name } = column;
  const isOther = (other: string): boolean => !isNamed(name, other);
  /** A list that is set replaces the one that is found, so it must name the file's other such columns too. */
  function listFor(listed: Role, set: string | string[] | undefined): string[] | undefined {
    if (role !== listed && column.role !== listed) return set === undefined ? set : [set].flat().filter(isOther);
    const found = columns.flatMap((other) => (other.role === listed ? other.name : []));
    return [...new Set([...[set ?? []].flat(), ...found].filter(isOther)), ...(role === listed ? [name] : [])];
  }
  const one = (single: 'item' | 'id' | 'date'): string | undefined => {
    const set = settings[single];
    return role === single ? name : set && isOther(set) ? set : undefined;
  };
  const facets = Object.entries(settings.facets ?? {}).filter(
    ([other, { column = other }]) => role === 'facet' || isOther(column),
  );
  const changed = {
    ...withIgnored(withIgnored(settings, facet, false), name, role === 'ignored'),
    text: orNone(listFor('text', settings.text) ?? []),
    segments: listFor('segment', settings.segments),
    item: one('item'),
    id: one('id'),
    date: one('date'),
    facets: facets.length > 0 ? Object.fromEntries(facets) : undefined,
  };
  if (role === 'facet') return combined(changed, { facets: { [facet]: { column: name } } });
  // Keywords for a facet that does not exist are an error.
  return column.role === 'facet' && settings.keywords
    ? withKeywords(changed, facet, { words: [], only: false })
    : changed;
}

export interface Keywords {
  words: string[];
  /** Whether they take the place of the built-in and learned ones, rather than join them. */
  only: boolean;
}

export function keywordsOf({ keywords }: Settings, facet: string): Keywords {
  const [added, replacing] = [keywords?.add, keywords?.replace].map((lists) =>
    new Map(Object.entries(lists ?? {})).get(facet),
  );
  return { words: replacing ?? added ?? [], only: replacing !== undefined };
}

export function withKeywords(settings: Settings, facet: string, { words, only }: Keywords): Settings {
  const listIf = (isWanted: boolean): object => ({ [facet]: isWanted ? words : undefined });
  return combined(settings, { keywords: { add: listIf(!only && words.length > 0), replace: listIf(only) } });
}

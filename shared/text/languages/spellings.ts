import { withoutAccents } from '../accents.ts';
import type { Language, Topic, WordLists, WrittenLanguage } from './language-data.ts';

type Respell = (word: string) => string;

const writeOutUmlauts: Respell = (word) =>
  withoutAccents(word.replace(/[äöü]/g, (letter) => `${letter}e`).replaceAll('ß', 'ss'));

const mapValues = <Key extends string, From, To>(record: Record<Key, From>, map: (value: From, key: Key) => To) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value, key as Key)])) as Record<
    Key,
    To
  >;

const bothSpellings = (list: string, respell: Respell): string[] => [
  ...new Set(list.split(/\s+/).flatMap((word) => [word, respell(word)])),
];

export function readLists({ trades, ...lists }: WordLists, respell: Respell = withoutAccents): WordLists<string[]> {
  const read = (list: string): string[] => bothSpellings(list, respell).map((word) => word.replaceAll('-', ' '));
  return { trades: mapValues(trades, read), ...mapValues(lists, read) };
}

const namePattern = (names: string): RegExp =>
  new RegExp(`\\b(?:${names.split(/\s+/).join('|').replaceAll('-', ' ').replaceAll('*', '\\S*')})\\b`);

/** Adds the spellings of those who type no accents. A word that is listed as it stands keeps its own valence. */
export function readLanguage(written: WrittenLanguage): Language {
  const { topicNames, keywords, valences, adjectivesFollow, writesOutUmlauts, ...lists } = written;
  const respell = writesOutUmlauts ? writeOutUmlauts : withoutAccents;
  const listed = valences.flatMap(([valence, words]) => words.split(/\s+/).map((word) => [word, valence] as const));
  return {
    ...readLists(lists, respell),
    topics: mapValues(
      keywords,
      (list, id): Topic => ({ name: namePattern(topicNames[id]), keywords: bothSpellings(list, respell).join(' ') }),
    ),
    valences: new Map([...listed.map(([word, valence]) => [respell(word), valence] as const), ...listed]),
    adjectivesFollow,
  };
}

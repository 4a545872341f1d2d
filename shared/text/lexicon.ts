type Lexicon = ReadonlyMap<string, number>;
type Stem = [letters: string, valence: number];

const SHORTEST_STEM = 3;

const stemLists = new WeakMap<Lexicon, Map<string, Stem[]>>();

/** A lexicon's stems by their first letters, the longest first. */
function stemsOf(lexicon: Lexicon): Map<string, Stem[]> {
  const known = stemLists.get(lexicon);
  if (known) return known;
  const lists = new Map<string, Stem[]>();
  for (const [entry, valence] of [...lexicon].sort(([a], [b]) => b.length - a.length)) {
    if (!entry.endsWith('*') || entry.length <= SHORTEST_STEM) continue;
    const start = entry.slice(0, SHORTEST_STEM);
    lists.set(start, [...(lists.get(start) ?? []), [entry.slice(0, -1), valence]]);
  }
  stemLists.set(lexicon, lists);
  return lists;
}

/** A word's valence in a list of words and of stems that end in `*`: its own, or else that of its longest stem. */
export function valenceOf(lexicon: Lexicon, word: string): number | undefined {
  const stems = stemsOf(lexicon).get(word.slice(0, SHORTEST_STEM));
  return lexicon.get(word) ?? stems?.find(([letters]) => word.startsWith(letters))?.[1];
}

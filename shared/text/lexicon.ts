const SHORTEST_STEM = 3;

/** A word's valence in a list of words and of stems that end in `*`: its own, or else that of its longest stem. */
export function valenceOf(lexicon: ReadonlyMap<string, number>, word: string): number | undefined {
  let valence = lexicon.get(word);
  for (let length = word.length; valence === undefined && length >= SHORTEST_STEM; length--)
    valence = lexicon.get(`${word.slice(0, length)}*`);
  return valence;
}

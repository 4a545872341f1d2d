/**
 * The words and phrases that shape what a language's opinion words say, as the scanner spells them. A model holds
 * those that it was trained with, so the built-in ones may change.
 */
export interface Grammar {
  /** What follows one of these is set against what came before. */
  contrasts: string[];
  /** Those contrasts that can also end a phrase, as in "it was quiet though, right at the back". */
  trailingContrasts: string[];
  /** After a contrast, these show that the subject is still the same: "but it smelled". */
  continuations: string[];
  /** These part the entries of a list. */
  separators: string[];
  /** Each turns the next few words about: "not", "far from". */
  negators: string[];
  /** Each says that the rest of its clause did not happen: "none of", "I wish", "should have". */
  clauseNegators: string[];
  /** These end the reach of either. */
  negationEnds: string[];
  /** These carry a negation through a list: "nothing was old, broken or dirty". */
  alternatives: string[];
  /** Phrases whose valence is not that of their words. A negator within one negates nothing. */
  idioms: [phrase: string, valence: number][];
}

/** Every word that a grammar names, all of which a vocabulary must hold. */
export function grammarWords({ idioms, ...lists }: Grammar): string[] {
  const phrases = [...Object.values(lists).flat(), ...idioms.map(([phrase]) => phrase)];
  return [...new Set(phrases.flatMap((phrase) => phrase.split(' ')))];
}

/** `cant|can_not be| beat` stands for "cant beat", "cant be beat", "can not beat" and "can not be beat". */
export function expandPattern(pattern: string): string[] {
  const extend = (starts: string[], choices: string): string[] =>
    starts.flatMap((start) => choices.split('|').map((word) => `${start} ${word.replaceAll('_', ' ')}`.trim()));
  return pattern.trim().split(/\s+/).reduce(extend, ['']);
}

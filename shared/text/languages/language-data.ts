import type { TopicId } from './topic-ids.ts';
import type { Trade } from './trades.ts';

// The files write a list as one string of words parted by white space, spelt as the scanner spells them. A hyphen joins
// a phrase's words. `*` stands for any letters: anywhere in a keyword, and at the end of a word with a valence.

/** A facet that reviews commonly have, in one language. */
export interface Topic {
  /** Tested on a facet's name: its words in lower case, without accents, with spaces between them. */
  name: RegExp;
  keywords: string;
}

export interface WordLists<List = string> {
  /** Keywords that reviews of one trade use, and those of others seldom do. */
  trades: Record<Trade, List>;
  negators: List;
  /** What follows one of these is set against what came before: "but". */
  contrasts: List;
  /** Words that join like with like: "and". */
  conjunctions: List;
  /** Verbs that tie a subject to an opinion of it: "the soup was cold". */
  copulas: List;
  /** Words that a noun follows: "the", "our". */
  determiners: List;
  /** Words that the reviewed item itself follows: "this campsite". */
  demonstratives: List;
  /** Words that may stand before an adjective: "very". */
  degreeWords: List;
  /** Other words that are no subject: function words, and nouns as empty as "thing" or as wide as "hotel". */
  stopWords: List;
}

/** What the product knows of a language before it has read a review. Each word is there with and without accents. */
export interface Language extends WordLists<string[]> {
  topics: Record<TopicId, Topic>;
  /** From -4 to 4, by word or by stem and `*`. Read it with `valenceOf`. */
  valences: Map<string, number>;
  /** Whether an adjective may come after its noun. */
  adjectivesFollow: boolean;
}

export type ByTopic = Record<TopicId, string>;

/** A language as its files have it: each word once, in its right spelling. */
export interface WrittenLanguage extends WordLists {
  /** Without accents, and without the words that `nameWords` drops. */
  topicNames: ByTopic;
  keywords: ByTopic;
  valences: [number, string][];
  adjectivesFollow: boolean;
  /** Whether those who have no "ö" write "oe". Dropping the dots would make other words: "schön" is not "schon". */
  writesOutUmlauts?: boolean;
}

import type { TopicId } from './topic-ids.ts';

/** A facet that reviews commonly have, in one language. */
export interface Topic {
  /** Tested on a facet's name: its words in lower case, without accents, with spaces between them. */
  name: RegExp;
  /** Parted by white space. A hyphen joins a phrase's words, and `*` stands for any letters. */
  keywords: string;
}

/** What the product knows of a language before it has read a review. */
export interface Language {
  topics: Record<TopicId, Topic>;
}

import type { TopicId } from '../text/languages/topic-ids.ts';

/** Something that reviews speak of, and that could be a facet. */
export interface Subject {
  name: string;
  /** The share of the reviews that mention it, from 0 to 1. */
  share: number;
  /** The words and phrases by which the reviews mention it, commonest first. */
  keywords: string[];
  /** A sentence from one of the reviews. */
  quote: string;
  /** Set if a facet of this name gets these keywords, and more, from a built-in topic. */
  topic?: TopicId;
}

export interface Suggestions {
  /** How many reviews were read: a sample, if there are many. */
  sampled: number;
  /** Most often mentioned first. */
  facets: Subject[];
}

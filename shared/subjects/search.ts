import { squash } from '../reviews/headers.ts';
import { isOverall } from '../text/facet-names.ts';
import type { TopicId } from '../text/languages/topic-ids.ts';
import { topicNamed } from '../text/topics.ts';
import { type Corpus, corporaOf, cover, isCovered, type Mention, reviewCount, termOf } from './corpus.ts';
import { commonestTerms, nameOf, quoteOf } from './description.ts';
import { fittingTopics, topicMentions } from './fitting-topics.ts';
import { opinionTargets } from './opinion-targets.ts';
import { TextSample } from './sample.ts';
import type { Subject, Suggestions } from './subject.ts';

export interface SearchOptions {
  /** Facets that exist. What their keywords match is no subject. */
  facets?: { name: string; keywords: string[] | ((language: string) => string[]) }[];
  /** Names that are not to be suggested. */
  ignore?: string[];
  /** The languages to search, as ISO 639-1 codes: by default, all that have word lists. */
  languages?: string[];
  /** The most subjects to give. */
  limit?: number;
  /** Whether subjects may come from the built-in topics, as well as from the text. */
  builtIn?: boolean;
}

interface Candidate {
  mentions: Mention[];
  topic?: TopicId;
}

const MOST_SUBJECTS = 20;
const FEWEST_REVIEWS = 3;
const LEAST_SHARE = 0.02;
/** A topic is still itself while the facets that exist leave it this share of its reviews. */
const WHOLE_TOPIC = 0.75;
/** A noun brings in the topic that it names, even another trade's, if it alone finds this share of that topic's reviews. */
const NAMES_TOPIC = 0.5;

/** A topic less what is covered. If much is, it goes by what is left: without "bed", sleep is mostly noise. */
function topicCandidate(corpora: Corpus[], topic: TopicId): Candidate {
  const all = topicMentions(corpora, topic);
  const mentions = all.filter((mention) => !isCovered(mention));
  return { mentions, topic: reviewCount(mentions) >= WHOLE_TOPIC * reviewCount(all) ? topic : undefined };
}

function nounCandidate(corpora: Corpus[], mentions: Mention[]): Candidate {
  const terms = commonestTerms(mentions);
  const topic = topicNamed(terms[0], [mentions[0].corpus.code]);
  const codes = corpora.map(({ code }) => code);
  // A topic goes by its id, which may name another in the reviews' language: an Italian "camera" is a room.
  if (!topic || topicNamed(topic, codes) !== topic) return { mentions };
  const wider = topicCandidate(corpora, topic);
  if (!wider.topic) return { mentions };
  const byNoun = wider.mentions.filter((mention) => terms.includes(termOf(mention)));
  return reviewCount(byNoun) > NAMES_TOPIC * reviewCount(wider.mentions) ? wider : { mentions };
}

function describe({ mentions, topic }: Candidate, reviews: number): Subject {
  const keywords = commonestTerms(mentions);
  return {
    name: topic ?? nameOf(mentions),
    share: Math.round((1000 * reviewCount(mentions)) / reviews) / 1000,
    keywords,
    quote: quoteOf(mentions, (topic && keywords.find((term) => topicNamed(term) === topic)) ?? keywords[0]),
    ...(topic && { topic }),
  };
}

/**
 * What reviews speak of: the built-in topics that fit their trade, and then the other nouns that their opinions are
 * about. It reads a sample, and depends neither on the order of the texts nor on copies among them.
 */
export async function findSubjects(texts: Iterable<string>, options: SearchOptions = {}): Promise<Suggestions> {
  return subjectsIn(await corporaOf([...new TextSample(texts).texts().entries()], options.languages), options);
}

/** The same, for a sample that has been scanned. It marks what the subjects cover, so search a corpus only once. */
export function subjectsIn(
  corpora: Corpus[],
  { facets = [], ignore = [], limit = MOST_SUBJECTS, builtIn = true }: Omit<SearchOptions, 'languages'>,
): Suggestions {
  const sampled = corpora.reduce((sum, { size }) => sum + size, 0);
  const isCommon = (mentions: Mention[]): boolean =>
    reviewCount(mentions) >= Math.max(FEWEST_REVIEWS, LEAST_SHARE * sampled);
  const codes = corpora.map(({ code }) => code);
  const takenTopics = new Set(facets.map(({ name }) => topicNamed(name, codes)));
  const takenNames = new Set([...facets.map(({ name }) => name), ...ignore].map(squash));
  for (const corpus of corpora) {
    cover(corpus.find(facets.flatMap(({ keywords }) => (Array.isArray(keywords) ? keywords : keywords(corpus.code)))));
  }

  const subjects: Subject[] = [];
  function take(candidate: Candidate): void {
    if (!isCommon(candidate.mentions) || (candidate.topic && takenTopics.has(candidate.topic))) return;
    cover(candidate.mentions);
    const subject = describe(candidate, sampled);
    if (!takenNames.has(squash(subject.name)) && !isOverall(subject.name)) subjects.push(subject);
    takenNames.add(squash(subject.name));
  }

  // A trade's topics may share words, as breakfast and food do, so all are found before any is covered.
  const topics = builtIn ? fittingTopics(corpora, sampled).filter((topic) => !takenTopics.has(topic)) : [];
  topics.map((topic) => topicCandidate(corpora, topic)).forEach(take);
  for (const uses of corpora.flatMap(opinionTargets).sort((a, b) => b.length - a.length)) {
    const mentions = uses.filter((use) => !isCovered(use));
    if (isCommon(mentions)) take(builtIn ? nounCandidate(corpora, mentions) : { mentions });
  }
  return { sampled, facets: subjects.sort((a, b) => b.share - a.share).slice(0, limit) };
}

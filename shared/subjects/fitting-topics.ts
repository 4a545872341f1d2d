import type { TopicId } from '../text/languages/topic-ids.ts';
import { TOPICS_OF_ANY_TRADE, TRADE_TOPICS, type Trade } from '../text/languages/trades.ts';
import { topicKeywords } from '../text/topics.ts';
import { type Corpus, type Mention, mentionsOfEach, reviewCount } from './corpus.ts';

/** Reviews are of a trade if this share of them use its words. */
const LEAST_TRADE_SHARE = 0.2;
/** A second trade must come this close to the first, as a bank's app does and a hotel's restaurant does not. */
const SECOND_TRADE = 0.6;

/** The built-in topics of the trades that the reviews are of, or else the few that suit any. */
export function fittingTopics(corpora: Corpus[], reviews: number): TopicId[] {
  const trades = Object.keys(TRADE_TOPICS) as Trade[];
  const mentionsOf = mentionsOfEach(corpora, ({ language }) => trades.map((trade) => language.trades[trade]));
  const counts = trades.map((_, trade) => reviewCount(mentionsOf(trade)));
  const least = Math.max(LEAST_TRADE_SHARE * reviews, SECOND_TRADE * Math.max(...counts));
  const topics = trades.flatMap((trade, index): TopicId[] => (counts[index] >= least ? TRADE_TOPICS[trade] : []));
  return topics.length > 0 ? [...new Set(topics)] : TOPICS_OF_ANY_TRADE;
}

export const topicMentions = (corpora: Corpus[], topic: TopicId): Mention[] =>
  corpora.flatMap((corpus) => corpus.find(topicKeywords(topic, [corpus.code])));

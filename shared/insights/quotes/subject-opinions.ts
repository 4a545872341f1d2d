/** What reviews say of a subject that the model has no facet for, by the word lists of their language. */
import type { Mention } from '../../subjects/corpus.ts';
import { valenceOf } from '../../text/lexicon.ts';

/** How many tokens to each side of a mention are taken to be about it, and how many a negator reverses. */
const REACH = 5;
const NEGATOR_REACH = 3;
/** The total valence at which sentiment is about three quarters of its most. */
const STRONG = 3;

export interface Opinion {
  sentence: string;
  /** From -1 to 1. */
  sentiment: number;
}

/** tanh(Σ valence / 3), over the words near the mention and on its side of any "but". */
function sentimentOf({ corpus, sentence, start, end }: Mention): number {
  const { valences, contrasts, negators } = corpus.language;
  const isWithin = (token: number): boolean =>
    token >= corpus.sentenceStarts[sentence] &&
    token < corpus.sentenceStarts[sentence + 1] &&
    !contrasts.includes(corpus.word(token));
  let [first, last] = [start, end];
  while (start - first < REACH && isWithin(first - 1)) first--;
  while (last - end < REACH && isWithin(last)) last++;
  let [total, negatedUntil] = [0, -1];
  for (let token = first; token < last; token++) {
    const word = corpus.word(token);
    if (negators.includes(word)) negatedUntil = token + NEGATOR_REACH;
    else total += (token <= negatedUntil ? -1 : 1) * (valenceOf(valences, word) ?? 0);
  }
  return Math.tanh(total / STRONG);
}

/** By the number of each review that mentions a subject: its most strongly felt sentence on it. */
export function opinionsIn(mentions: Mention[]): Map<number, Opinion> {
  const opinions = new Map<number, Opinion>();
  for (const mention of mentions) {
    const { text, review } = mention.corpus.sentences[mention.sentence];
    const sentiment = sentimentOf(mention);
    if (Math.abs(sentiment) > Math.abs(opinions.get(review)?.sentiment ?? 0) || !opinions.has(review))
      opinions.set(review, { sentence: text, sentiment });
  }
  return opinions;
}

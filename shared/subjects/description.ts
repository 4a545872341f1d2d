import { addTo } from '../reviews/tally.ts';
import { type Mention, termOf } from './corpus.ts';

const MOST_KEYWORDS = 30;
const IDEAL_QUOTE_TOKENS = 10;
const LONGEST_QUOTE = 200;
/** An opinion this many tokens from a mention is taken to be about it. */
const OPINION_REACH = 3;

/** How the mentions are worded, commonest first. */
export function commonestTerms(mentions: Mention[]): string[] {
  const counts = new Map<string, number>();
  for (const mention of mentions) addTo(counts, termOf(mention));
  const ranked = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  return ranked.slice(0, MOST_KEYWORDS).map(([term]) => term);
}

/** The term that is most often a sentence's subject: "noise" rather than "quiet". */
export function nameOf(mentions: Mention[]): string {
  const subjects = mentions.filter(({ corpus, end }) => corpus.language.copulas.includes(corpus.word(end)));
  return commonestTerms(subjects.length > 0 ? subjects : mentions)[0].replaceAll(' ', '_');
}

/** Lowest for a sentence of middling length with an opinion beside the mention. */
function quoteCost({ corpus, sentence, start, end }: Mention): number {
  const [first, last] = corpus.sentenceStarts.subarray(sentence, sentence + 2);
  const near = corpus.ids.subarray(Math.max(first, start - OPINION_REACH), Math.min(last, end + OPINION_REACH));
  return (
    Math.abs(last - first - IDEAL_QUOTE_TOKENS) + (near.some((id) => corpus.opinions[id]) ? 0 : IDEAL_QUOTE_TOKENS)
  );
}

/** A sentence that uses the term, on one line. */
export function quoteOf(mentions: Mention[], term: string): string {
  const { corpus, sentence } = mentions
    .filter((mention) => termOf(mention) === term)
    .reduce((best, mention) => (quoteCost(mention) < quoteCost(best) ? mention : best));
  const letters = [...corpus.sentences[sentence].text.replace(/[\s\p{Cc}]+/gu, ' ')];
  return letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : letters.join('');
}

/** Counts the opinions in an item's reviews, by the patterns and canonical forms of the 2009 paper. English only. */
import { mean } from '../../learn/metrics.ts';
import { canonicalForm, type Expression, findExpressions } from '../../text/patterns.ts';
import { tag } from '../../text/tagger.ts';
import { valences } from '../../text/valences.ts';
import type { BothWays, Phrase } from '../schemas/figures.ts';
import type { SampledReview } from './sample.ts';

/** The passages around a phrase help decide its side only if their mean sentiment is this far from 0. */
const WEAKEST_LEANING = 0.15;
const VALENCES = valences();

interface Opinion {
  expression: Expression;
  /** How many reviews spell it each way: "small room", "small rooms". */
  spellings: Map<string, number>;
  count: number;
  sentiment: number;
}

const adjectiveOf = ({ modifiers }: Expression): string => modifiers[modifiers.length - 1];

/** "Very friendly staff" counts as "friendly staff". Only "too" changes what an adjective says. */
function plain(expression: Expression): Expression {
  const too = !expression.negated && expression.modifiers.includes('too');
  return { ...expression, modifiers: [...(too ? ['too'] : []), adjectiveOf(expression)] };
}

/** Each distinct opinion of a review, once, keyed so that singular and plural meet. */
function opinionsIn({ passages }: SampledReview, graded: Set<string>): Map<string, [Expression, number]> {
  const found = new Map<string, [Expression, number]>();
  for (const { text, sentiments } of passages) {
    for (const expression of findExpressions(tag(text))) {
      if (expression.verb) continue;
      if (expression.pattern === 'B') graded.add(adjectiveOf(expression));
      found.set(canonicalForm(plain(expression)).replace(/s$/, ''), [plain(expression), mean(sentiments)]);
    }
  }
  return found;
}

/**
 * 1 for praise, -1 for blame and 0 for neither. The adjective decides, unless the passages around it disagree, as with
 * "there are better hotels". Where the lexicon lacks it, they decide, if two reviews have the phrase and `graded` has
 * the adjective: people say "the room was small", but never "the desk was front".
 */
function sideOf({ expression, count, sentiment }: Opinion, graded: Set<string>): number {
  const adjective = adjectiveOf(expression);
  const around = Math.abs(sentiment / count) < WEAKEST_LEANING ? 0 : Math.sign(sentiment);
  const valence = expression.modifiers[0] === 'too' ? -1 : Math.sign(VALENCES.get(adjective) ?? 0);
  const own = expression.negated ? -valence : valence;
  if (own !== 0) return own === -around ? 0 : own;
  return count > 1 && graded.has(adjective) ? around : 0;
}

const commonestFirst = (a: Phrase, b: Phrase): number => b.count - a.count || (a.phrase < b.phrase ? -1 : 1);

/** Every opinion phrase each way, the commonest first. */
export function countPhrases(sample: SampledReview[]): BothWays<Phrase> {
  const opinions = new Map<string, Opinion>();
  const graded = new Set<string>();
  for (const review of sample) {
    for (const [key, [expression, sentiment]] of opinionsIn(review, graded)) {
      const opinion = opinions.get(key) ?? { expression, spellings: new Map(), count: 0, sentiment: 0 };
      const spelling = canonicalForm(expression);
      opinion.spellings.set(spelling, (opinion.spellings.get(spelling) ?? 0) + 1);
      opinion.count++;
      opinion.sentiment += sentiment;
      opinions.set(key, opinion);
    }
  }
  const phrases: BothWays<Phrase> = { positive: [], negative: [] };
  for (const opinion of opinions.values()) {
    const side = sideOf(opinion, graded);
    const [{ phrase }] = Array.from(opinion.spellings, ([phrase, count]) => ({ phrase, count })).sort(commonestFirst);
    if (side !== 0) phrases[side > 0 ? 'positive' : 'negative'].push({ phrase, count: opinion.count });
  }
  return { positive: phrases.positive.sort(commonestFirst), negative: phrases.negative.sort(commonestFirst) };
}

import { sum } from '../../learn/metrics.ts';
import { wordsOf } from '../../text/scanner.ts';
import { valences } from '../../text/valences.ts';
import type { BothWays, Snippet } from '../schemas/figures.ts';
import type { SampledPassage, SampledReview } from './sample.ts';

const SNIPPETS = 3;
/** The least sentiment of a snippet: the first if the lexicon agrees with one of its words, and else the second. */
const WEAKEST_SENTIMENT = 0.5;
const WEAKEST_UNSUPPORTED = 0.8;
/** In characters. A snippet is worth less the further it is from this. */
const BEST_LENGTH = 70;
/** Shorter words are mostly grammar, in any language. */
const SHORTEST_WORD = 4;
const VALENCES = valences();
/** The worth of a passage with no word that leans its way. The model is likelier to be wrong about it. */
const UNSUPPORTED = 0.3;
/** What joined a clause to the rest of its sentence. */
const LOOSE_ENDS = /^(?:, )?(?:(?:but|and|so|yet|although|however,?) )?|[,;:]$/g;

interface Candidate {
  review: SampledReview;
  passage: SampledPassage;
  sentiment: number;
  supported: boolean;
  words: Set<string>;
}

function contentWordsOf(words: string[]): Set<string> {
  const long = words.filter((word) => word.length >= SHORTEST_WORD);
  return new Set(long.length > 0 ? long : words);
}

/** Whether most of the shorter one's words are in the other. */
function areAlike(a: Set<string>, b: Set<string>): boolean {
  return 2 * [...a].filter((word) => b.has(word)).length > Math.min(a.size, b.size);
}

/** The best are clearly felt, keep to one facet, read at a glance, and use the words that the others use. */
function choose(candidates: Candidate[]): Snippet[] {
  const uses = new Map<string, number>();
  for (const { words } of candidates) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const scored = candidates.map((candidate) => {
    const { passage, sentiment, supported, words } = candidate;
    const typicality = sum([...words].map((word) => Math.log1p(uses.get(word) ?? 0))) / words.size;
    const misfit = 1 + Math.log(passage.text.length / BEST_LENGTH) ** 2;
    const clarity = Math.abs(sentiment) * (supported ? 1 : UNSUPPORTED);
    return { ...candidate, worth: (clarity * typicality) / misfit / Math.sqrt(passage.facets.length) };
  });
  const chosen: Candidate[] = [];
  for (const candidate of scored.sort((a, b) => b.worth - a.worth)) {
    if (chosen.some(({ review, words }) => review === candidate.review || areAlike(words, candidate.words))) continue;
    if (chosen.push(candidate) === SNIPPETS) break;
  }
  return chosen.map(({ review: { row, id, key }, passage: { text }, sentiment }) => ({
    text: text.replace(LOOSE_ENDS, ''),
    sentiment,
    row,
    id,
    key,
  }));
}

/** For each facet, a few passages each way, no two alike and no two from one review. */
export function chooseSnippets(sample: SampledReview[], facetCount: number): BothWays<Snippet>[] {
  const candidates = Array.from({ length: facetCount }, (): BothWays<Candidate> => ({ positive: [], negative: [] }));
  for (const review of sample) {
    for (const passage of review.passages) {
      const all = wordsOf(passage.text);
      const words = contentWordsOf(all);
      for (const [at, sentiment] of passage.sentiments.entries()) {
        if (review.sides && review.sides[passage.facets[at]] !== Math.sign(sentiment)) continue;
        const supported = all.some((word) => (VALENCES.get(word) ?? 0) * sentiment > 0);
        if (Math.abs(sentiment) < (supported ? WEAKEST_SENTIMENT : WEAKEST_UNSUPPORTED)) continue;
        const way = sentiment > 0 ? 'positive' : 'negative';
        candidates[passage.facets[at]][way].push({ review, passage, sentiment, supported, words });
      }
    }
  }
  return candidates.map(({ positive, negative }) => ({ positive: choose(positive), negative: choose(negative) }));
}

import { isOverall } from '../../text/facet-names.ts';
import { KeywordMatcher } from '../../text/keyword-matcher.ts';
import { Scanner } from '../../text/scanner.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import type { BothWays, Phrase } from '../schemas/figures.ts';
import type { Profile } from '../store/profile.ts';
import type { SampledReview } from './sample.ts';

/** The phrases of a sample, the commonest first: those that hold a facet's keywords, or with no facet all of them. */
export type PhrasesOf = (facet?: number) => BothWays<Phrase>;

/** The tagger is loaded only for a model that reads English. */
export async function createPhraseCounter({
  facets,
  english,
}: Profile): Promise<(sample: SampledReview[]) => PhrasesOf> {
  if (!english) return () => () => ({ positive: [], negative: [] });
  const { countPhrases } = await import('./phrases.ts');
  const matcher = new KeywordMatcher(facets.map(({ keywords }) => keywords));
  const scanner = new Scanner(new Vocabulary());
  const takesAll = facets.map(({ name }) => isOverall(name));
  const facetBits = ({ phrase }: Phrase): number => {
    scanner.scan(phrase);
    return matcher.facetsIn(scanner, 0, scanner.tokenCount);
  };
  return (sample) => {
    const all = countPhrases(sample);
    const bits = { positive: all.positive.map(facetBits), negative: all.negative.map(facetBits) };
    return (facet) => {
      if (facet === undefined || takesAll[facet]) return all;
      const own = (way: keyof typeof all): Phrase[] => all[way].filter((_, at) => bits[way][at] & (1 << facet));
      return { positive: own('positive'), negative: own('negative') };
    };
  };
}

import type { Model } from '../model/model.ts';
import { isOverall } from '../text/facet-names.ts';
import { KeywordMatcher } from '../text/keyword-matcher.ts';
import { Scanner } from '../text/scanner.ts';
import { Vocabulary } from '../text/vocabulary.ts';
import { figuresOf } from './figures.ts';
import { facetProfiles } from './profile.ts';
import { readSample } from './sample.ts';
import type { BothWays, FacetCard, Phrase, Scorecard } from './scorecard.ts';
import { chooseSnippets } from './snippets.ts';
import type { ItemTally } from './tally.ts';

const PHRASES = 10;
const EVERY_FACET = -1;

/** A phrase with the facets whose keywords it holds, as bits. */
type FacetPhrase = Phrase & { facets: number };

function commonest(phrases: BothWays<FacetPhrase>, wanted: number): BothWays<Phrase> {
  const pick = (way: FacetPhrase[]): Phrase[] =>
    way
      .filter(({ facets }) => wanted === EVERY_FACET || facets & wanted)
      .slice(0, PHRASES)
      .map(({ phrase, count }) => ({ phrase, count }));
  return { positive: pick(phrases.positive), negative: pick(phrases.negative) };
}

/** A function from an item's tally to its scorecard. The tagger is loaded only for a model that reads English. */
export async function createScorer({ facets, language, report }: Model): Promise<(tally: ItemTally) => Scorecard> {
  const countPhrases = (language ?? 'en') === 'en' ? (await import('./phrases.ts')).countPhrases : undefined;
  const keywords = new Map(report.facets.map(({ name, keywords }) => [name, keywords]));
  const matcher = new KeywordMatcher(facets.map(({ name }) => keywords.get(name) ?? []));
  const scanner = new Scanner(new Vocabulary());
  const withFacets = (phrase: Phrase): FacetPhrase => {
    scanner.scan(phrase.phrase);
    return { ...phrase, facets: matcher.facetsIn(scanner, 0, scanner.tokenCount) };
  };
  const profiles = facetProfiles({ facets, report });
  const masks = facets.map(({ name }, facet) => (isOverall(name) ? EVERY_FACET : 1 << facet));

  return (tally) => {
    const sample = readSample(tally.sample);
    const { positive = [], negative = [] } = countPhrases?.(sample) ?? {};
    const phrases = { positive: positive.map(withFacets), negative: negative.map(withFacets) };
    const snippets = chooseSnippets(sample, facets.length);
    const cards = figuresOf(tally.facets, profiles).flatMap((figures, at): FacetCard[] => {
      const { name, scale } = facets[at];
      const { given, distribution } = tally.facets[at];
      if (!figures) return [];
      return [
        {
          name,
          scale,
          ...figures,
          given,
          distribution,
          phrases: commonest(phrases, masks[at]),
          snippets: snippets[at],
        },
      ];
    });
    const { item, reviews } = tally;
    return { item, reviews, sampled: sample.length, phrases: commonest(phrases, EVERY_FACET), facets: cards };
  };
}

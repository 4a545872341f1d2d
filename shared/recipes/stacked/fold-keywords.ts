/** Each fold settles its own keywords, so that no held-out review's ratings have had a say in them. */
import type { BagRows } from '../../learn/bags.ts';
import type { LinearModel } from '../../learn/linear.ts';
import type { Seeds } from '../../text/keywords.ts';
import { bagFacetTexts } from './facet-text-model.ts';
import { toneOf } from './inputs.ts';
import { type ClauseIndex, indexClauses, learnKeywords } from './keyword-learning.ts';
import { type KeywordUse, KeywordUses, misfires } from './keyword-pruning.ts';
import type { LanguageRules } from './parameters.ts';
import type { Targets } from './targets.ts';
import type { Words } from './terms.ts';
import { openText, type TrainingText } from './training-text.ts';

/** A word is added or dropped if this many folds say so. */
const LEAST_FOLDS = 2;

/** By facet, what the ratings change in its seeds. Only the commonest language's are dropped. */
export interface KeywordChanges {
  learned: string[][];
  dropped: string[][];
}

/** What the seeds find in the reviews. No rating has a part in it. */
export interface SeedMatches {
  /** The commonest language's. */
  seeds: Seeds[];
  uses: KeywordUse[];
  /** Only if some facet learns keywords. */
  index?: ClauseIndex;
}

/** Reads every review with the seeds. `names` are the facets'. */
export function readWithSeeds(
  text: TrainingText,
  names: string[],
  seeds: Seeds[],
): { facetTexts: BagRows; matches: SeedMatches } {
  const { corpus, parser } = openText(text);
  const uses = new KeywordUses(names, seeds, corpus.size);
  const facetTexts = bagFacetTexts(corpus, parser, names.length, uses);
  const index = seeds.every(({ complete }) => complete) ? undefined : indexClauses(corpus, parser);
  return { facetTexts, matches: { seeds, uses: uses.byFacet, index } };
}

export function changesOfFold(
  { seeds, uses, index }: SeedMatches,
  words: Words,
  reviewModel: LinearModel,
  targets: Targets,
  fitted: Int32Array,
): KeywordChanges {
  const learns = seeds.map(({ complete }) => !complete);
  return {
    learned: index
      ? learnKeywords(index, words, (term) => toneOf(reviewModel, term), targets, fitted, learns)
      : seeds.map(() => []),
    dropped: misfires(uses, seeds, targets, fitted),
  };
}

const agreedOn = (votes: string[]): string[] =>
  [...new Set(votes)].filter((word) => votes.filter((other) => other === word).length >= LEAST_FOLDS);

/** The changes to rate with. */
export function agreedChanges(folds: KeywordChanges[]): KeywordChanges {
  const agree = (kind: keyof KeywordChanges): string[][] =>
    folds[0][kind].map((_, facet) => agreedOn(folds.flatMap((changes) => changes[kind][facet])));
  return { learned: agree('learned'), dropped: agree('dropped') };
}

export const withChanges = (languages: LanguageRules[], { learned, dropped }: KeywordChanges): LanguageRules[] =>
  languages.map((rules, language) => ({
    ...rules,
    keywords: rules.keywords.map((seeds, facet) => {
      const kept = language === 0 ? seeds.filter((keyword) => !dropped[facet].includes(keyword)) : seeds;
      return [...new Set([...kept, ...learned[facet]])];
    }),
  }));

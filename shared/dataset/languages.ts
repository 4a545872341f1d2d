/** Which languages a dataset is learned in. */
import { unratedFacets } from '../config/column-settings.ts';
import type { Config } from '../config/config.ts';
import { addTo, totalOf } from '../reviews/tally.ts';
import { indexOfLanguage } from '../text/language.ts';
import type { TrainingSet } from './training-set.ts';

/** A language that eld does not know is taken for many, none of them by this share of the reviews. */
const LEAST_COMMONEST_SHARE = 0.25;
/** With fewer reviews, a lead over guessing is mostly luck. */
const FEWEST_REVIEWS = 30;
/** Where facets need no ratings a lexicon may rate a language, so it only has to be more than a slip of detection. */
const FEWEST_FOR_A_LEXICON = 5;
/** The papers' recipes have one set of keywords and one tagger. */
const ONE_LANGUAGE_RECIPES = ['svr', 'bayes'];

/** How many reviews each language has, the commonest first. Languages that eld confuses count as the commoner. */
function countLanguages(detected: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const language of detected) if (language) addTo(counts, language);
  const commonestFirst = ([a, m]: [string, number], [b, n]: [string, number]): number => n - m || (a < b ? -1 : 1);
  const codes = [...counts].sort(commonestFirst).map(([code]) => code);
  const joined = new Map<string, number>();
  for (const [code, count] of counts) addTo(joined, codes[indexOfLanguage(code, codes)], count);
  return [...joined].sort(commonestFirst);
}

/** `detected` has each distinct review's language, or '' where none could be told. */
export function chooseLanguages(detected: string[], config: Config): Pick<TrainingSet, 'languages' | 'anyLanguage'> {
  const counts = countLanguages(detected);
  if (config.language && config.language !== 'any') {
    const countOf = (code: string): number => counts.find(([found]) => indexOfLanguage(found, [code]) === 0)?.[1] ?? 0;
    const listed = [...new Set([config.language].flat())];
    return { languages: listed.sort((a, b) => countOf(b) - countOf(a)), anyLanguage: false };
  }
  const isTold = counts[0]?.[1] >= totalOf(counts.map(([, count]) => count)) * LEAST_COMMONEST_SHARE;
  const fewest = unratedFacets(config).length > 0 ? FEWEST_FOR_A_LEXICON : FEWEST_REVIEWS;
  const learnsOthers = !ONE_LANGUAGE_RECIPES.includes(config.recipe);
  const learned = counts.filter(([, count], rank) => (rank === 0 && isTold) || (learnsOthers && count >= fewest));
  return { languages: learned.map(([code]) => code), anyLanguage: config.language === 'any' || !isTold };
}

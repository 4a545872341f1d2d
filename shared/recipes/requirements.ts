import { FEWEST_RATINGS, NOT_RATED } from '../dataset/training-set.ts';
import { FacetrateError } from '../errors.ts';
import { rowsWithClass } from '../learn/examples.ts';
import { languageName } from '../text/language.ts';
import { hasLexicon, LANGUAGES } from '../text/languages/index.ts';
import { quoteAll } from '../wording.ts';
import type { TrainingTask } from './recipe.ts';

/** Throws if a facet has too few ratings for a recipe that learns from ratings alone. */
export function requireRatings({ set, config }: TrainingTask): void {
  const unrated = set.facets.filter((_, facet) => rowsWithClass(set.ratings[facet]).length < FEWEST_RATINGS);
  if (unrated.length === 0) return;
  const cause = `The ${config.recipe} recipe needs ${FEWEST_RATINGS} ratings of each facet, and lacks them for ${quoteAll(unrated.map(({ name }) => name))}.`;
  throw new FacetrateError('too-few-ratings', `${cause} Use the default recipe, which needs none.`);
}

/** Throws if the reviews have no ratings, and their language no lexicon: every rating would be a guess. */
export function requireRatingsOrLexicon({
  set: {
    ratings,
    languages: [language = 'en'],
  },
}: TrainingTask): void {
  if (hasLexicon(language) || ratings.some((given) => given.some((rating) => rating !== NOT_RATED))) return;
  const cause = `The reviews have no ratings, and are in ${languageName(language)}, for which there is no lexicon.`;
  const listed = Object.keys(LANGUAGES).map(languageName).join(', ');
  throw new FacetrateError('no-ratings', `${cause} Add their overall stars. These need none: ${listed}.`);
}

import { type Seeds, seedKeywords } from '../text/keywords.ts';
import { listedLanguage } from '../text/languages/index.ts';
import type { TrainingTask } from './recipe.ts';

const namesOf = (facets: { name: string }[]): string[] => facets.map(({ name }) => name);

/** Each facet's seed keywords in one language, by default the commonest. Throws if the config has keywords for a facet that does not exist. */
export const seedsOf = ({ set, config }: TrainingTask, language = set.languages[0]): Seeds[] =>
  seedKeywords(
    namesOf(set.facets),
    config.keywords,
    [...namesOf(set.leftOut), ...config.ignore],
    [listedLanguage(language)],
    set.languages,
  );

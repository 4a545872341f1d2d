/** Subjects as suggested facets: listed, or taken for `autoFacets`. */
import type { Config } from '../config/config.ts';
import type { FileReport } from '../dataset/report.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { squash } from '../reviews/headers.ts';
import { seedKeywords } from '../text/keywords.ts';
import type { TextSample } from './sample.ts';
import { findSubjects, type SearchOptions } from './search.ts';
import { settingsFor } from './settings.ts';
import type { Suggestions } from './subject.ts';

const SUGGESTIONS = 10;

/** What a sample's reviews speak of, by the config's languages, keywords and ignored facets. */
export const suggestionsFrom = (sample: TextSample, config: Config, options?: SearchOptions): Promise<Suggestions> =>
  findSubjects(sample.texts(), {
    builtIn: config.keywords.builtIn,
    languages: config.language && config.language !== 'any' ? [config.language].flat() : undefined,
    ignore: config.ignore,
    ...options,
    limit: options?.limit ?? SUGGESTIONS,
  });

/** The facets that the files rate or that the config names. */
function existingFacets(files: FileReport[], config: Config): NonNullable<SearchOptions['facets']> {
  const rated = files.flatMap(({ columns }) => columns.flatMap(({ role, facet }) => (role === 'facet' && facet) || []));
  const names = [...new Map([...rated, ...Object.keys(config.facets)].map((name) => [squash(name), name])).values()];
  // The config may have keywords for a facet that is about to be suggested.
  const withKeywords = Object.keys({ ...config.keywords.add, ...config.keywords.replace });
  return names.map((name) => ({
    name,
    keywords: (language) => seedKeywords([name], config.keywords, withKeywords, [language])[0].keywords,
  }));
}

/** The subjects that `ignore` names, as facets that are left out, so that they do not pass for mistyped columns. */
async function ignoredSubjects(sample: TextSample, config: Config): Promise<Config['facets']> {
  if (config.ignore.length === 0) return {};
  const { facets: all } = await suggestionsFrom(sample, config, { ignore: [], limit: Number.POSITIVE_INFINITY });
  const names = config.ignore.filter((name) => all.some((subject) => squash(subject.name) === squash(name)));
  return Object.fromEntries(names.map((name) => [name, { unrated: true }]));
}

/** The config to train with: if it asks for `autoFacets`, it gains the subjects that none of its facets covers. */
export async function withAutoFacets(config: Config, files: FileReport[], sample: TextSample): Promise<Config> {
  if (!config.autoFacets) return config;
  const existing = existingFacets(files, config);
  const limit = Math.min(SUGGESTIONS, Math.max(0, LIMITS.facets - existing.length));
  const { facets: subjects } = await suggestionsFrom(sample, config, { facets: existing, limit });
  if (subjects.length + existing.length === 0) {
    const cause = 'The reviews have no ratings, and no subject that recurs often enough to suggest.';
    throw new FacetrateError('no-ratings', `${cause} Name the facets that you want, or add more reviews.`);
  }
  const { facets, keywords } = settingsFor(subjects);
  return {
    ...config,
    facets: { ...(await ignoredSubjects(sample, config)), ...config.facets, ...facets },
    keywords: { ...config.keywords, replace: { ...keywords?.replace, ...config.keywords.replace } },
  };
}

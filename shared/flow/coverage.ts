/** What a version can rate, and what a new one would take away from those who use it. */
import type { Config } from '../config/config.ts';
import type { DatasetReport } from '../dataset/report.ts';
import type { Report } from '../model/report.ts';
import { squash } from '../reviews/headers.ts';
import { indexOfLanguage } from '../text/language.ts';
import { formatCount, inConfig, quoteAll } from '../wording.ts';

export interface Coverage {
  reviews: number;
  /** `columns` are those that the facet was read from. A facet with no `ratings` has no predictions either. */
  facets: { name: string; columns: string[]; ratings: number }[];
  /** The languages that it rates, each with its reviews. */
  languages: { language: string; reviews: number }[];
  /** It declines no review for its language. */
  anyLanguage: boolean;
}

/** A smaller language can be rated one day and not the next, by the luck of a few reviews. */
const LEAST_LANGUAGE_SHARE = 0.05;

/** `read` says how the version's files were read. */
export function coverageOf({ reviews, facets, languages }: Report, read?: DatasetReport): Coverage {
  const columns = read?.files.flatMap((file) => file.columns) ?? [];
  return {
    reviews,
    facets: facets.map(({ name, reviews: measured }) => ({
      name,
      columns: columns.filter(({ facet }) => facet === name).map((column) => column.name),
      ratings: measured && (read?.facets[name]?.ratings ?? measured),
    })),
    // A report that lists no languages is of a model that has one.
    languages:
      languages?.filter(({ rated }) => rated) ?? (read?.language ? [{ language: read.language, reviews }] : []),
    anyLanguage: !read?.language,
  };
}

/** The live version's coverage, less what the config leaves out on purpose. */
function stillWanted(live: Coverage, config: Config): Coverage {
  const renamed = Object.entries(config.facets).filter(([name]) => !live.facets.some((facet) => facet.name === name));
  const dropped = new Set([...config.ignore, ...renamed.flatMap(([, { column }]) => column ?? [])].map(squash));
  const facets = live.facets.filter(({ name, columns }) => ![name, ...columns].some((one) => dropped.has(squash(one))));
  const listed = config.language && config.language !== 'any' ? [config.language].flat() : undefined;
  const languages = live.languages.filter(({ language }) => !listed || indexOfLanguage(language, listed) >= 0);

  // The reviews that only a dropped facet or language brought go with it.
  let { reviews } = live;
  if (facets.length < live.facets.length) reviews = Math.max(0, ...facets.map(({ ratings }) => ratings));
  for (const one of live.languages) if (!languages.includes(one)) reviews -= one.reviews;
  return { ...live, facets, languages, reviews };
}

/** What the candidate lacks that the live version has and the config still wants, as the end of "It ...". */
export function lossOf(candidate: Coverage, live: Coverage, config: Config): string | undefined {
  const wanted = stillWanted(live, config);
  const ratingsOf = new Map(candidate.facets.map(({ name, ratings }) => [name, ratings]));
  const facets = wanted.facets.filter(({ name }) => !ratingsOf.has(name)).map(({ name }) => name);
  if (facets.length > 0) return `has lost ${quoteAll(facets)}.`;
  const unrated = wanted.facets.filter(({ name, ratings }) => ratings > 0 && !ratingsOf.get(name));
  if (unrated.length > 0) return `has lost the ratings for ${quoteAll(unrated.map(({ name }) => name))}.`;

  const rated = candidate.languages.map(({ language }) => language);
  const languages = wanted.languages
    .filter(
      ({ language, reviews }) => reviews >= LEAST_LANGUAGE_SHARE * live.reviews && indexOfLanguage(language, rated) < 0,
    )
    .map(({ language }) => language);
  if (languages.length > 0 && !candidate.anyLanguage) {
    return `no longer rates the language ${quoteAll(languages)}. To do without, say so ${inConfig({ language: rated })}.`;
  }
  if (candidate.reviews >= wanted.reviews / 2) return undefined;
  return `has lost most of its reviews: ${formatCount(candidate.reviews)} are left of ${formatCount(live.reviews)}.`;
}

import type { Subject } from './subject.ts';

export interface SubjectSettings {
  facets: Record<string, { unrated: true }>;
  keywords?: { replace: Record<string, string[]> };
}

/** What facetrate.json needs to make facets of subjects. A built-in topic's name is enough to find its keywords. */
export function settingsFor(subjects: Pick<Subject, 'name' | 'keywords' | 'topic'>[]): SubjectSettings {
  const own = subjects.filter(({ topic }) => !topic).map(({ name, keywords }) => [name, keywords]);
  return {
    facets: Object.fromEntries(subjects.map(({ name }) => [name, { unrated: true }])),
    ...(own.length > 0 && { keywords: { replace: Object.fromEntries(own) } }),
  };
}

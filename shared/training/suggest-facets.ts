import type { ConfigInput } from '../config/config.ts';
import type { Suggestions } from '../subjects/subject.ts';
import { filesOf, type Source } from './source.ts';

export interface SuggestOptions {
  /** What facetrate.json would hold. */
  config?: ConfigInput;
  /** The most facets to suggest: 10 by default. */
  limit?: number;
}

/** What the reviews in a file, in several files or in memory speak of, most often first. They need no ratings. */
export async function suggestFacets(source: Source, options: SuggestOptions = {}): Promise<Suggestions> {
  // Loaded now, so that a program that only rates does not wait for them.
  const [{ parseConfig }, { sampleFiles }, { suggestionsFrom }] = await Promise.all([
    import('../config/config.ts'),
    import('../subjects/file-samples.ts'),
    import('../subjects/suggestions.ts'),
  ]);
  const config = parseConfig(options.config ?? {}, 'config');
  return suggestionsFrom(await sampleFiles(filesOf(source), config), config, { limit: options.limit });
}

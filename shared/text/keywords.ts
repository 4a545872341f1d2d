import type { KeywordSettings } from '../config/keyword-settings.ts';
import { FacetrateError } from '../errors.ts';
import { isOverall, nameWords } from './facet-names.ts';
import { CRUISE_TOPICS, TOPICS, type Topic } from './keyword-lists.ts';

/** A facet's seed keywords. They are `complete` if they come from a list, and not from the facet's name alone. */
export interface Seeds {
  keywords: string[];
  complete: boolean;
}

function topicKeywords(topics: Topic[], name: string): string[] | undefined {
  const words = nameWords(name).join(' ');
  const topic = topics.find((candidate) => candidate.name.test(words));
  return topic?.keywords.split(/\s+/).map((keyword) => keyword.replaceAll('-', ' '));
}

/** The words of a name, open to other endings: `rooms` gives "room*", and `cleanliness` gives "clean*". */
function nameKeywords(name: string): string[] {
  return nameWords(name).map((word) => {
    const stem = word.replace(/(?<=\p{L}{5})(liness|ness|ment|ion|ing)$|(?<=\p{L}{3}[^s])s$/u, '');
    return stem.length < 4 ? stem : `${stem}*`;
  });
}

/** Whether the facets are the cruise report's: nearly all of its ten. */
const areCruiseFacets = (names: string[]): boolean =>
  CRUISE_TOPICS.filter((topic) => names.some((name) => topicKeywords([topic], name))).length >= 8;

/**
 * Each facet's seed keywords: the config's, else a shipped list found by the facet's name, else the words of that name.
 * The overall facet has none unless the config gives it some. `otherNames` are facets that exist but are not trained.
 */
export function seedKeywords(names: string[], settings: KeywordSettings, otherNames: string[] = []): Seeds[] {
  const added = new Map(Object.entries(settings.add));
  const replaced = new Map(Object.entries(settings.replace));
  for (const name of [...added.keys(), ...replaced.keys()]) {
    if (names.includes(name) || otherNames.includes(name)) continue;
    const message = `facetrate.json has keywords for "${name}", but the facets are: ${names.join(', ')}.`;
    throw new FacetrateError('bad-config', message);
  }
  const cruise = settings.set === 'cruise' || (settings.builtIn && areCruiseFacets(names));
  const topics = [...(cruise ? CRUISE_TOPICS : []), ...(settings.builtIn ? TOPICS : [])];
  return names.map((name) => {
    const listed = replaced.get(name) ?? (isOverall(name) ? [] : topicKeywords(topics, name));
    const keywords = [...new Set([...(listed ?? nameKeywords(name)), ...(added.get(name) ?? [])])];
    return { keywords, complete: listed !== undefined };
  });
}

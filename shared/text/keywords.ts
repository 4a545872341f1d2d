import type { KeywordSettings } from '../config/keyword-settings.ts';
import { FacetrateError } from '../errors.ts';
import { isOverall, nameWords } from './facet-names.ts';
import { CRUISE_TOPICS } from './languages/en/cruise-topics.ts';
import type { TopicId } from './languages/topic-ids.ts';
import { isNameOf, keywordsOf, topicKeywords, topicNamed } from './topics.ts';

/** A facet's seed keywords. They are `complete` if they come from a list, and not from the facet's name alone. */
export interface Seeds {
  keywords: string[];
  complete: boolean;
  /** The built-in topic that the facet's name stands for, even if the config replaces its keywords. */
  topic?: TopicId;
  /** Those of `keywords` that the config gave. The rest are the topic's, or else the words of the name. */
  configured: string[];
}

/** The words of a name, open to other endings: `rooms` gives "room*", `cleanliness` "clean*" and `checkin` "check* in". */
function nameKeywords(name: string): string[] {
  return nameWords(name).flatMap((word) => {
    const phrasal = /^(\p{L}{4,})(in|out|up|off)$/u.exec(word);
    if (phrasal) return [`${word}*`, `${phrasal[1]}* ${phrasal[2]}`];
    const stem = word.replace(/(?<=\p{L}{5})(liness|ness|ment|ion|ing)$|(?<=\p{L}{3}[^s])s$/u, '');
    return stem.length < 4 ? stem : `${stem}*`;
  });
}

/** Whether the facets are the cruise report's: nearly all of its ten. */
const areCruiseFacets = (names: string[]): boolean =>
  CRUISE_TOPICS.filter((topic) => names.some((name) => isNameOf(topic, name))).length >= 8;

/**
 * Each facet's seed keywords: the config's, else a shipped list found by the facet's name, else the words of that name.
 * The overall facet has none unless the config gives it some. `otherNames` are facets that exist but are not trained.
 * A shipped list holds the keywords of `languages`. `namedIn` are all the dataset's, so that a name means the same in each.
 */
export function seedKeywords(
  names: string[],
  settings: KeywordSettings,
  otherNames: string[] = [],
  languages: readonly string[] = ['en'],
  namedIn: readonly string[] = languages,
): Seeds[] {
  const added = new Map(Object.entries(settings.add));
  const replaced = new Map(Object.entries(settings.replace));
  for (const name of [...added.keys(), ...replaced.keys()]) {
    if (names.includes(name) || otherNames.includes(name)) continue;
    const message = `facetrate.json has keywords for "${name}", but the facets are: ${names.join(', ')}.`;
    throw new FacetrateError('bad-config', message);
  }
  const cruise = settings.set === 'cruise' || (settings.builtIn && areCruiseFacets(names));
  const shippedFor = (name: string): { topic: TopicId; keywords: string[] } | undefined => {
    const ofCruises = cruise ? CRUISE_TOPICS.find((topic) => isNameOf(topic, name)) : undefined;
    if (ofCruises) return { topic: ofCruises.id, keywords: keywordsOf(ofCruises) };
    const topic = settings.builtIn ? topicNamed(name, namedIn) : undefined;
    return topic && { topic, keywords: topicKeywords(topic, languages) };
  };
  return names.map((name) => {
    const shipped = isOverall(name) ? { topic: undefined, keywords: [] } : shippedFor(name);
    const listed = replaced.get(name) ?? shipped?.keywords;
    const extra = added.get(name) ?? [];
    return {
      keywords: [...new Set([...(listed ?? nameKeywords(name)), ...extra])],
      complete: listed !== undefined,
      topic: shipped?.topic,
      configured: [...new Set([...(replaced.get(name) ?? []), ...extra])],
    };
  });
}

import { withoutAccents } from './accents.ts';
import { nameWords } from './facet-names.ts';
import { LANGUAGES } from './languages/index.ts';
import type { Topic } from './languages/language-data.ts';
import { TOPIC_IDS, type TopicId } from './languages/topic-ids.ts';

export const isNameOf = (topic: Topic, name: string): boolean =>
  topic.name.test(withoutAccents(nameWords(name).join(' ')));

export const keywordsOf = (topic: Topic): string[] =>
  topic.keywords.split(/\s+/).map((keyword) => keyword.replaceAll('-', ' '));

/** The built-in topic that a facet's name stands for, in any language. */
export function topicNamed(name: string): TopicId | undefined {
  return Object.values(LANGUAGES)
    .map(({ topics }) => TOPIC_IDS.find((id) => isNameOf(topics[id], name)))
    .find((id) => id !== undefined);
}

/** A topic's keywords in all of these languages. English stands in if none of them has any. */
export function topicKeywords(id: TopicId, languages: readonly string[]): string[] {
  const known = Object.keys(LANGUAGES).filter((code) => languages.includes(code));
  return [...new Set((known.length > 0 ? known : ['en']).flatMap((code) => keywordsOf(LANGUAGES[code].topics[id])))];
}

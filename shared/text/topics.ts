import { withoutAccents } from './accents.ts';
import { nameWords } from './facet-names.ts';
import { LANGUAGES } from './languages/index.ts';
import type { Topic } from './languages/language-data.ts';
import { TOPIC_IDS, type TopicId } from './languages/topic-ids.ts';

export const isNameOf = (topic: Topic, name: string): boolean =>
  topic.name.test(withoutAccents(nameWords(name).join(' ')));

export const keywordsOf = (topic: Topic): string[] =>
  topic.keywords.split(/\s+/).map((keyword) => keyword.replaceAll('-', ' '));

/** The built-in topic that a facet's name stands for: in English or the dataset's `languages`, or else in any other. */
export function topicNamed(name: string, languages: readonly string[] = []): TopicId | undefined {
  const firstIn = (codes: string[]): TopicId | undefined =>
    TOPIC_IDS.find((id) => codes.some((code) => isNameOf(LANGUAGES[code].topics[id], name)));
  const all = Object.keys(LANGUAGES);
  return firstIn(all.filter((code) => code === 'en' || languages.includes(code))) ?? firstIn(all);
}

/** A topic's keywords in all of these languages. English stands in if none of them has any. */
export function topicKeywords(id: TopicId, languages: readonly string[]): string[] {
  const known = Object.keys(LANGUAGES).filter((code) => languages.includes(code));
  return [...new Set((known.length > 0 ? known : ['en']).flatMap((code) => keywordsOf(LANGUAGES[code].topics[id])))];
}

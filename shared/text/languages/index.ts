import { ENGLISH } from './en/index.ts';
import { SPANISH } from './es/index.ts';
import type { Language } from './language-data.ts';
import { readLanguage } from './spellings.ts';

/** By ISO 639-1 code. Only training reads these: a model stores what it needs, so that rating starts without them. */
export const LANGUAGES: Record<string, Language> = {
  en: ENGLISH,
  es: readLanguage(SPANISH),
};

const SHORTEST_STEM = 3;

/** A word's own valence, or else that of its longest listed stem. */
export function valenceIn({ valences }: Language, word: string): number | undefined {
  let valence = valences.get(word);
  for (let length = word.length; valence === undefined && length >= SHORTEST_STEM; length--) {
    valence = valences.get(`${word.slice(0, length)}*`);
  }
  return valence;
}

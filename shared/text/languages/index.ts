import { GERMAN } from './de/index.ts';
import { ENGLISH } from './en/index.ts';
import { SPANISH } from './es/index.ts';
import { FRENCH } from './fr/index.ts';
import { ITALIAN } from './it/index.ts';
import type { Language } from './language-data.ts';
import { DUTCH } from './nl/index.ts';
import { PORTUGUESE } from './pt/index.ts';
import { readLanguage } from './spellings.ts';

/** By ISO 639-1 code. Only training reads these: a model stores what it needs, so that rating starts without them. */
export const LANGUAGES: Record<string, Language> = {
  en: ENGLISH,
  es: readLanguage(SPANISH),
  fr: readLanguage(FRENCH),
  de: readLanguage(GERMAN),
  it: readLanguage(ITALIAN),
  pt: readLanguage(PORTUGUESE),
  nl: readLanguage(DUTCH),
};

export const hasLexicon = (code: string): boolean => Object.hasOwn(LANGUAGES, code);

/** A language with no lists of its own is read with the English ones, since reviews borrow English words. */
export const listedLanguage = (code: string): string => (hasLexicon(code) ? code : 'en');

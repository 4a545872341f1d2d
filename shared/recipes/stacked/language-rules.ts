/** From the built-in languages to the rules that a model stores. */
import { type Grammar, grammarWords } from '../../text/grammar.ts';
import { ENGLISH_GRAMMAR } from '../../text/languages/en/grammar.ts';
import { LANGUAGES, listedLanguage } from '../../text/languages/index.ts';
import { valenceOf } from '../../text/lexicon.ts';
import type { Vocabulary } from '../../text/vocabulary.ts';
import type { LanguageRules } from './parameters.ts';

function grammarOf(code: string): Grammar {
  if (code === 'en') return ENGLISH_GRAMMAR;
  const { contrasts, conjunctions, negators } = LANGUAGES[code];
  const separators = [',', ...conjunctions];
  const negationEnds = ['!', '?', ...separators, ...contrasts];
  const none = { trailingContrasts: [], continuations: [], clauseNegators: [], alternatives: [], idioms: [] };
  return { contrasts, separators, negators, negationEnds, ...none };
}

/** The words that a vocabulary must hold for a language, whether the reviews have them or not. */
export function wordsOfLanguage(code: string): string[] {
  const listed = listedLanguage(code);
  return [...grammarWords(grammarOf(listed)), ...(listed === 'en' ? LANGUAGES.en.valences.keys() : [])];
}

export function languageRules(code: string, { words }: Vocabulary, keywords: string[][]): LanguageRules {
  const listed = listedLanguage(code);
  const lexicon = LANGUAGES[listed].valences;
  // The English lexicon has whole words alone, and all are in the vocabulary.
  const lookUp = listed === 'en' ? (word: string) => lexicon.get(word) : (word: string) => valenceOf(lexicon, word);
  return {
    code,
    grammar: grammarOf(listed),
    valences: new Float32Array(words.map((word) => lookUp(word) ?? 0)),
    lexicon: listed === 'en' ? [] : [...lexicon],
    keywords,
  };
}

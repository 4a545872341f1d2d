/** Why a review gets an error in place of its ratings. */
import { LIMITS } from '../limits.ts';
import { indexOfLanguage, languageName } from '../text/language.ts';
import type { Result } from './result.ts';

export type Refusal = Extract<Result, { error: unknown }>['error'];

/** `language` is the text's, or ''. `rated` are the model's, if it declines any. */
export function refusalOf(text: string, language: string, rated: string[] | undefined): Refusal | undefined {
  if (text.length > LIMITS.reviewCharacters) {
    const message = `The text has ${text.length} characters, and the limit is ${LIMITS.reviewCharacters}.`;
    return { code: 'too-long', message };
  }
  if (!language || !rated || indexOfLanguage(language, rated) >= 0) return undefined;
  const name = languageName(language);
  const cause = `The text is in ${name}, and the model reads ${rated.map(languageName).join(', ')}.`;
  return { code: 'other-language', message: `${cause} To rate it, train with more rated reviews in ${name}.` };
}

export const unknownText = (text: string): Refusal =>
  text.trim() === ''
    ? { code: 'empty-text', message: 'The review has no text.' }
    : { code: 'no-known-word', message: 'The model knows too little of this text to rate it.' };

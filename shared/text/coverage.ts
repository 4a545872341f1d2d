/** Whether a model knows enough of a text to rate it. */
import { UNKNOWN } from './pair-table.ts';
import type { Scanner } from './scanner.ts';

/** Numbers and punctuation are no words. */
const WORD = /[\p{L}\p{Extended_Pictographic}]/u;
/** These say nothing by themselves. Nor does a lone Latin letter, as in "N/A". */
const FUNCTION_WORDS = new Set(
  `the an and or but if so as at by for from in of on to with is are was were be been am it its this that these those
  he she we they you me my our your their do does did has have had will would there here no not na nil none null nan`.split(
    /\s+/,
  ),
);
/** Typing slips and names cannot make up half of a text of this many words. */
const MANY_WORDS = 10;

const isContentWord = (word: string): boolean => !FUNCTION_WORDS.has(word) && !/^[a-z]$/.test(word);

/**
 * Any text needs a known word that is no function word. One that is too short for its language to be told could be
 * in any, so more is asked of it: over two thirds of its words must be known, or half if one of them is an opinion.
 * `valences` are by token.
 */
export function knowsEnough(scanner: Scanner, showsLanguage: boolean, valences?: Float32Array): boolean {
  let [words, known, hasContent, hasOpinion] = [0, 0, false, false];
  for (let token = 0; token < scanner.tokenCount; token++) {
    const word = scanner.word(token);
    if (!WORD.test(word)) continue;
    words++;
    const isOpinion = valences !== undefined && valences[token] !== 0;
    if (scanner.ids[token] === UNKNOWN && !isOpinion) continue;
    known++;
    hasContent ||= isContentWord(word);
    hasOpinion ||= isOpinion;
    if (hasContent && showsLanguage) return true;
  }
  return hasContent && (hasOpinion || words >= MANY_WORDS ? 2 * known >= words : 3 * known > 2 * words);
}

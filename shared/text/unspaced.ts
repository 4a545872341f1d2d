/** Words in the scripts that put no spaces between them: Chinese, Japanese, Thai, Lao, Khmer and Burmese. */

const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}]';
/** Turns most texts away sooner than the scripts' own classes would. */
const MAYBE_UNSPACED = /[\u0e00-\u17ff\u3005-\ud8bf\uf900-\uffdc]/;
/** Intl.Segmenter takes quadratic time in Node 20, so a run with no punctuation is cut. */
const LONGEST_RUN = 300;

let runs: RegExp | undefined;
let segmenter: Intl.Segmenter | undefined;

/** Whether a word is two or more characters of such a script. */
export const isUnspacedWord = (word: string): boolean => word.length > 1 && unspacedWords(word) !== undefined;

/** Where each such word begins and ends, by ICU's dictionaries. Undefined if the text has none. */
export function unspacedWords(text: string): Map<number, number> | undefined {
  if (!MAYBE_UNSPACED.test(text)) return undefined;
  runs ??= new RegExp(`${UNSPACED}{1,${LONGEST_RUN}}`, 'gu');
  const ends = new Map<number, number>();
  for (const run of text.matchAll(runs)) {
    // A lone character is often a garbled apostrophe in an English text, and the segmenter is slow to start.
    if (run[0].length === 1) {
      ends.set(run.index, run.index + 1);
      continue;
    }
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { index, segment } of segmenter.segment(run[0]))
      ends.set(run.index + index, run.index + index + segment.length);
  }
  return ends.size > 0 ? ends : undefined;
}

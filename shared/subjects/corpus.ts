import { KeywordMatcher } from '../text/keyword-matcher.ts';
import { detectLanguages } from '../text/language.ts';
import { LANGUAGES } from '../text/languages/index.ts';
import type { Language } from '../text/languages/language-data.ts';
import { valenceOf } from '../text/lexicon.ts';
import { Scanner, type Tokens } from '../text/scanner.ts';
import type { Vocabulary } from '../text/vocabulary.ts';

/** A run of tokens, from `start` up to `end`, that names a subject. */
export interface Mention {
  corpus: Corpus;
  sentence: number;
  start: number;
  end: number;
}

/** A word is an opinion if its valence is this far from zero. */
const OPINION = 1;

/** The sampled reviews in one language, as one long run of tokens. */
export class Corpus implements Tokens {
  readonly code: string;
  readonly size: number;
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly ids: Int32Array;
  readonly sentenceStarts: Int32Array;
  readonly sentenceCount: number;
  readonly firstParagraph = 0;
  /** By sentence: its text, and the number of its review in the whole sample. */
  readonly sentences: { text: string; review: number }[] = [];
  /** By word id: 1 for a word of praise or complaint. */
  readonly opinions: Uint8Array;
  /** By token: 1 where a facet or an earlier subject already accounts for it. */
  readonly covered: Uint8Array;

  /** `reviews` are texts by their number in the whole sample. */
  constructor(code: string, reviews: Map<number, string>) {
    const scanner = new Scanner();
    const ids: number[] = [];
    const starts: number[] = [];
    for (const [review, text] of reviews) {
      scanner.scan(text);
      for (let sentence = 0; sentence < scanner.sentenceCount; sentence++) {
        const { start, end } = scanner.span(scanner.sentenceStarts[sentence], scanner.sentenceStarts[sentence + 1]);
        this.sentences.push({ text: text.slice(start, end), review });
        starts.push(ids.length + scanner.sentenceStarts[sentence]);
      }
      for (let token = 0; token < scanner.tokenCount; token++) ids.push(scanner.ids[token]);
    }
    this.code = code;
    this.size = reviews.size;
    this.language = LANGUAGES[code];
    this.vocabulary = scanner.vocabulary;
    this.ids = Int32Array.from(ids);
    this.sentenceStarts = Int32Array.from([...starts, ids.length]);
    this.sentenceCount = starts.length;
    this.covered = new Uint8Array(ids.length);
    this.opinions = Uint8Array.from(this.vocabulary.words, (word) =>
      Number(Math.abs(valenceOf(this.language.valences, word) ?? 0) >= OPINION),
    );
  }

  word(token: number): string {
    return this.vocabulary.words[this.ids[token]];
  }

  /** Every place where one of the keywords stands. */
  find(keywords: string[]): Mention[] {
    return this.findEach([keywords])[0];
  }

  /** As `find`, for each of up to 32 lists, in one pass. */
  findEach(lists: string[][]): Mention[][] {
    const matcher = new KeywordMatcher(lists, this.vocabulary.words.length);
    const mentions = lists.map((): Mention[] => []);
    for (let sentence = 0; sentence < this.sentenceCount; sentence++) {
      const last = this.sentenceStarts[sentence + 1];
      for (let start = this.sentenceStarts[sentence]; start < last; start++) {
        const found = matcher.facetsAt(this, start, last);
        if (found === 0) continue;
        for (let list = 0; list < lists.length; list++) {
          if ((found & (1 << list)) === 0) continue;
          let end = start + 1;
          while ((matcher.facetsAt(this, start, end) & (1 << list)) === 0) end++;
          mentions[list].push({ corpus: this, sentence, start, end });
        }
      }
    }
    return mentions;
  }
}

export const isCovered = ({ corpus, start, end }: Mention): boolean => corpus.covered.subarray(start, end).includes(1);

export function cover(mentions: Mention[]): void {
  for (const { corpus, start, end } of mentions) corpus.covered.fill(1, start, end);
}

export const termOf = ({ corpus, start, end }: Mention): string =>
  Array.from({ length: end - start }, (_, offset) => corpus.word(start + offset)).join(' ');

export const reviewCount = (mentions: Mention[]): number =>
  new Set(mentions.map(({ corpus, sentence }) => corpus.sentences[sentence].review)).size;

/**
 * A corpus for each language that has word lists, largest first; reviews in other languages are left out. A review too
 * short to show its language is taken to be in the commonest one. `reviews` are texts with their numbers.
 */
export async function corporaOf(reviews: [number, string][], languages = Object.keys(LANGUAGES)): Promise<Corpus[]> {
  const detected = await detectLanguages(reviews.map(([, text]) => text));
  const sizeOf = (code: string): number => detected.filter((found) => found === code).length;
  const codes = [...new Set(detected)].filter(Boolean).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (codes.length === 0) codes.push(languages[0]);
  const reviewsIn = (code: string): Map<number, string> =>
    new Map(reviews.filter((_, at) => (detected[at] || codes[0]) === code));
  return codes
    .filter((code) => code in LANGUAGES && languages.includes(code))
    .map((code) => new Corpus(code, reviewsIn(code)));
}

/** For each list of keywords, its mentions in all the corpora. */
export function mentionsOfEach(
  corpora: Corpus[],
  listsIn: (corpus: Corpus) => string[][],
): (list: number) => Mention[] {
  const found = corpora.map((corpus) => corpus.findEach(listsIn(corpus)));
  return (list) => found.flatMap((mentions) => mentions[list]);
}

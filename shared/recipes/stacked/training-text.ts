import { SCANNER_SETTINGS } from '../../text/scanner-settings.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import { Corpus, type ScannedShard } from '../corpus.ts';
import type { LanguageRules } from './parameters.ts';
import { Parser } from './parser.ts';
import type { Words } from './terms.ts';

/** The training reviews and the rules to read them by, as plain data that any thread can open. */
export interface TrainingText {
  shards: ScannedShard[];
  rowLanguages: Int8Array;
  words: string[];
  wordHashes: Int32Array;
  learnedWords: number;
  /** With the seed keywords. */
  languages: LanguageRules[];
  overall: number;
}

export interface OpenText {
  words: Words;
  corpus: Corpus;
  /** Reads with the seed keywords. */
  parser: Parser;
}

const opened = new WeakMap<TrainingText, OpenText>();

/** The jobs of one thread share what this gives. */
export function openText(text: TrainingText): OpenText {
  const known = opened.get(text);
  if (known) return known;
  const words = { vocabulary: new Vocabulary(text.words, text.wordHashes), learned: text.learnedWords };
  const corpus = new Corpus(text.shards, words.vocabulary, text.rowLanguages);
  const open = { words, corpus, parser: new Parser(words, text.languages, text.overall, SCANNER_SETTINGS) };
  opened.set(text, open);
  return open;
}

import { Vocabulary } from '../../text/vocabulary.ts';
import { type Corpus, type ScannedShard, wordsByCount } from '../corpus.ts';
import { wordsOfLanguage } from './language-rules.ts';
import { PairCounter } from './pair-counter.ts';
import type { Parser } from './parser.ts';
import type { Words } from './terms.ts';

// These bound the model's size and the time to load it, whatever the dataset.
const MOST_WORDS = 40_000;
const MOST_PAIRS = 160_000;
/** Rarer pairs buy next to nothing, and their weights would crowd the processor's cache. */
const CHARACTERS_PER_PAIR = 400;
const FEWEST_PAIRS = 15_000;
/** Pairs are chosen from this many tokens: any pair worth a weight has turned up by then. */
const PAIR_SAMPLE_TOKENS = 6_000_000;

/** The words of two reviews or more, the commonest first; then the other words that the model needs to know. */
export function chooseWords(shards: ScannedShard[], languages: string[]): Words {
  const learned = wordsByCount(shards, 1).slice(0, MOST_WORDS);
  return { vocabulary: new Vocabulary([...learned, ...languages.flatMap(wordsOfLanguage)]), learned: learned.length };
}

/** The commonest pairs of neighbouring terms, the commonest first, so that their weights lie together in memory. */
export function choosePairs(corpus: Corpus, parser: Parser, characters: number): Int32Array {
  const counter = new PairCounter(parser.terms.layout.opening);
  for (let row = 0, tokens = 0; row < corpus.size && tokens < PAIR_SAMPLE_TOKENS; row++) {
    const { terms, count } = parser.readTerms(corpus.load(row), corpus.language);
    counter.addReview(corpus, terms);
    tokens += count;
  }
  return counter.commonest(Math.min(MOST_PAIRS, FEWEST_PAIRS + Math.floor(characters / CHARACTERS_PER_PAIR)));
}

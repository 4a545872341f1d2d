import type { Shard } from '../dataset/training-set.ts';
import { ensureCapacity } from '../learn/capacity.ts';
import { Scanner, type Tokens } from '../text/scanner.ts';
import type { Vocabulary } from '../text/vocabulary.ts';

/** A shard's reviews as the scanner read them, with word ids of the shard's own. */
export interface ScannedShard {
  rows: Int32Array;
  words: string[];
  /** By id: how many of the reviews have the word. */
  reviewCounts: Int32Array;
  /** For each review in turn: its first paragraph's length, its sentence count, `sentenceStarts`, then `ids`. */
  records: Int32Array;
  recordStarts: Int32Array;
}

const HEADER = 2;
/** A low guess, to make room by. */
const CHARACTERS_PER_TOKEN = 4.2;

export function scanShard({ texts, rows }: Shard): ScannedShard {
  const scanner = new Scanner();
  const { words } = scanner.vocabulary;
  let records = new Int32Array(Math.ceil(texts.reduce((total, text) => total + text.length, 0) / CHARACTERS_PER_TOKEN));
  let [reviewCounts, lastReviews] = [new Int32Array(0), new Int32Array(0)];
  const recordStarts = new Int32Array(texts.length);
  let size = 0;
  for (let review = 0; review < texts.length; review++) {
    scanner.scan(texts[review]);
    const { ids, tokenCount, sentenceStarts, sentenceCount } = scanner;
    records = ensureCapacity(records, size + HEADER + sentenceCount + 1 + tokenCount);
    reviewCounts = ensureCapacity(reviewCounts, words.length);
    lastReviews = ensureCapacity(lastReviews, words.length);
    recordStarts[review] = size;
    records[size++] = scanner.firstParagraph;
    records[size++] = sentenceCount;
    for (let sentence = 0; sentence <= sentenceCount; sentence++) records[size++] = sentenceStarts[sentence];
    for (let token = 0; token < tokenCount; token++) {
      const id = ids[token];
      records[size++] = id;
      reviewCounts[id] += Number(lastReviews[id] !== review + 1);
      lastReviews[id] = review + 1;
    }
  }
  return {
    rows,
    words,
    reviewCounts: reviewCounts.slice(0, words.length),
    records: records.subarray(0, size),
    recordStarts,
  };
}

/** The words that are in more than `rareUpTo` reviews, the commonest first. */
export function wordsByCount(shards: ScannedShard[], rareUpTo: number): string[] {
  const counts = new Map<string, number>();
  for (const { words, reviewCounts } of shards) {
    for (let id = 0; id < words.length; id++) counts.set(words[id], (counts.get(words[id]) ?? 0) + reviewCounts[id]);
  }
  return [...counts]
    .filter((entry) => entry[1] > rareUpTo)
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .map((entry) => entry[0]);
}

/** Gives any training review's tokens just as a scanner with the model's vocabulary would. */
export class Corpus implements Tokens {
  readonly size: number;
  ids = new Int32Array(0);
  sentenceStarts = new Int32Array(1);
  sentenceCount = 0;
  firstParagraph = 0;
  /** The row that was last loaded. */
  row = 0;
  /** The row's entry in `rowLanguages`. */
  language = -1;
  private readonly rowLanguages: Int8Array | undefined;
  private readonly shards: ScannedShard[];
  /** By shard, then by the shard's own id. */
  private readonly modelIds: Int32Array[];
  private readonly shardOfRow: Int32Array;
  private readonly startOfRow: Int32Array;
  private shard = 0;
  private firstToken = 0;

  constructor(shards: ScannedShard[], vocabulary: Vocabulary, rowLanguages?: Int8Array) {
    this.shards = shards;
    this.rowLanguages = rowLanguages;
    this.size = shards.reduce((total, { rows }) => total + rows.length, 0);
    this.modelIds = shards.map(({ words }) => new Int32Array(words.map((word) => vocabulary.find(word))));
    this.shardOfRow = new Int32Array(this.size);
    this.startOfRow = new Int32Array(this.size);
    for (const [shard, { rows, recordStarts }] of shards.entries()) {
      for (let review = 0; review < rows.length; review++) {
        this.shardOfRow[rows[review]] = shard;
        this.startOfRow[rows[review]] = recordStarts[review];
      }
    }
  }

  /** Makes this the given row's tokens. */
  load(row: number): this {
    this.row = row;
    this.shard = this.shardOfRow[row];
    if (this.rowLanguages) this.language = this.rowLanguages[row];
    const { records } = this.shards[this.shard];
    const start = this.startOfRow[row];
    this.firstParagraph = records[start];
    this.sentenceCount = records[start + 1];
    const firstToken = start + HEADER + this.sentenceCount + 1;
    const tokenCount = records[firstToken - 1];
    if (tokenCount > this.ids.length) {
      this.ids = new Int32Array(2 * tokenCount);
      this.sentenceStarts = new Int32Array(2 * tokenCount + 1);
    }
    const { ids, sentenceStarts } = this;
    const modelIds = this.modelIds[this.shard];
    for (let at = 0; at <= this.sentenceCount; at++) sentenceStarts[at] = records[start + HEADER + at];
    for (let token = 0; token < tokenCount; token++) ids[token] = modelIds[records[firstToken + token]];
    this.firstToken = firstToken;
    return this;
  }

  word(token: number): string {
    const { words, records } = this.shards[this.shard];
    return words[records[this.firstToken + token]];
  }
}

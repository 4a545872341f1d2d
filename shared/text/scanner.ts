import {
  APOSTROPHE,
  CHARACTERS,
  EXCLAMATION,
  FILLER,
  FULL_STOP,
  kindOf,
  LAST_KIND,
  LINE_BREAK,
  MARKUP,
  SIGN,
  SPACE,
  withoutMarkup,
} from './characters.ts';
import { UNKNOWN } from './pair-table.ts';
import { SCANNER_SETTINGS, type ScannerSettings } from './scanner-settings.ts';
import { unspacedWords } from './unspaced.ts';
import { firstHash, HASH_SEED, secondHash, Vocabulary } from './vocabulary.ts';

/** Longer runs of letters are no words of any review, and are passed over. */
const LONGEST_WORD = 128;
const USUAL_ROOM = 4096;
/** Stands at the start of each word of a script with no spaces, so that any word before it ends there. */
const ANY_SIGN = '$'.charCodeAt(0);
/** Matches at a full stop that ends no sentence: in "4.5", "Mr. Li", "8 a.m. sharp" or "hotels.com". */
const INNER_STOP =
  /(?<=\d)\.\d|\.com\b|(?<=\b(?:[Mm]rs?|Ms|Dr|St|approx|incl|vs))\.|(?<=(?:^|[\s\d(.])[A-Za-z])\.[A-Za-z]\b|(?<=\.[A-Za-z])\. [a-z]/y;
/** Matches at an `&` or `<` that begins no entity or tag, as in "B&B". */
const PLAIN_SIGN = /&(?!#?\w{2,10};)|<(?![/A-Za-z])/y;
const BLANK_LINE = /(?:\n|\r(?!\n))[^\S\r\n]*[\r\n]/y;
const OPENING = '"“(¡¿«';
const CLOSING = '.…。।!?"”\'’)»';

/** Tokens in sentences. Sentence s holds the tokens from `sentenceStarts[s]` up to `sentenceStarts[s + 1]`. */
export interface Tokens {
  /** Each token's id in the vocabulary, or UNKNOWN. */
  ids: Int32Array;
  sentenceStarts: Int32Array;
  sentenceCount: number;
  /** How many tokens come before the first blank line that has text on both sides; 0 if there is none. */
  firstParagraph: number;
  word(token: number): string;
}

/**
 * The one path from text to word ids, sentences and offsets. Tokens are lower-cased words and numbers, without
 * their apostrophes, and single signs (`! ? , $`, emoji). Each scan overwrites the last and allocates nothing.
 */
export class Scanner implements Tokens {
  readonly vocabulary: Vocabulary;
  ids = new Int32Array(0);
  tokenCount = 0;
  sentenceStarts = new Int32Array(1);
  sentenceCount = 0;
  firstParagraph = 0;
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  /** Each token's second hash. Its first waits in `ids` until the word is looked up. */
  private checks = new Int32Array(0);
  private text = '';
  /** The text's UTF-16 units and then a space. Code that reads a string by the character is slow to compile. */
  private units = new Uint16Array(0);
  private unitBytes = Buffer.alloc(0);
  private readonly learns: boolean;
  private readonly segments: boolean;
  private readonly elisions: Vocabulary;

  /** With a vocabulary, other words are UNKNOWN. With none, the scanner gathers its own. */
  constructor(vocabulary?: Vocabulary, { segments, elisions }: ScannerSettings = SCANNER_SETTINGS) {
    this.segments = segments;
    this.elisions = new Vocabulary(elisions);
    this.vocabulary = vocabulary ?? new Vocabulary();
    this.learns = vocabulary === undefined;
  }

  scan(text: string): void {
    if (text.length >= this.ids.length) this.makeRoom(Math.max(USUAL_ROOM, 2 * text.length));
    if (!this.tokenize(text, false)) this.tokenize(withoutMarkup(text), true);
    if (this.firstParagraph === this.tokenCount) this.firstParagraph = 0;
    this.lookUp();
  }

  /** A token's spelling, whether the vocabulary has it or not. */
  word(token: number): string {
    const id = this.ids[token];
    return id === UNKNOWN ? this.spell(this.starts[token], this.ends[token]) : this.vocabulary.words[id];
  }

  /** Where the tokens from `first` up to `last` (exclusive) lie in the text, with the punctuation around them. */
  span(first: number, last: number): { start: number; end: number } {
    let start = this.starts[first];
    const floor = first === 0 ? 0 : this.endOf(first - 1);
    while (start > floor && OPENING.includes(this.text[start - 1])) start--;
    return { start, end: this.endOf(last - 1) };
  }

  private endOf(token: number): number {
    const ceiling = token + 1 < this.tokenCount ? this.starts[token + 1] : this.text.length;
    let end = this.ends[token];
    while (end < ceiling && CLOSING.includes(this.text[end])) end++;
    return end;
  }

  private makeRoom(characters: number): void {
    this.ids = new Int32Array(characters);
    this.checks = new Int32Array(characters);
    this.starts = new Int32Array(characters);
    this.ends = new Int32Array(characters);
    this.sentenceStarts = new Int32Array(characters);
    this.units = new Uint16Array(characters);
    this.unitBytes = Buffer.from(this.units.buffer);
  }

  /** Gives up, returning false, at the first sign of markup, unless that has been dealt with. */
  private tokenize(text: string, plain: boolean): boolean {
    this.text = text;
    const { units, ids, checks, starts, ends, sentenceStarts } = this;
    const length = this.unitBytes.write(text, 'utf16le') >> 1;
    units[length] = 0x20;
    const wordEnds = this.segments ? unspacedWords(text) : undefined;
    if (wordEnds) for (const start of wordEnds.keys()) units[start] = ANY_SIGN;
    let tokens = 0;
    let sentences = 0;
    let sentenceEnded = true;
    this.firstParagraph = 0;
    let at = 0;
    while (at < length) {
      const start = at;
      const opening = kindOf(units[at]);
      let first = HASH_SEED;
      let second = HASH_SEED;
      if (opening > LAST_KIND) {
        for (let kind = opening; ; kind = CHARACTERS[units[at]]) {
          if (kind > LAST_KIND) {
            first = firstHash(first, kind);
            second = secondHash(second, kind);
            at++;
          } else if (kind === SPACE) break;
          else {
            const next = nextLetter(units, at);
            if (next < 0 || (next > at && this.isElided(at, first, second))) break;
            at = next;
          }
        }
        if (at - start > LONGEST_WORD) continue;
      } else if (opening === SIGN || opening === EXCLAMATION) {
        for (const end = wordEnds?.get(at) ?? at + signLength(units, at); at < end; at++) {
          first = firstHash(first, text.charCodeAt(at));
          second = secondHash(second, text.charCodeAt(at));
        }
      } else {
        if (opening === MARKUP && !plain && !matchesAt(PLAIN_SIGN, text, at)) return false;
        if (opening !== SPACE && this.endsSentence(opening, at, tokens)) sentenceEnded = true;
        at++;
        continue;
      }
      if (sentenceEnded && (opening !== EXCLAMATION || tokens === 0)) sentenceStarts[sentences++] = tokens;
      sentenceEnded = opening === EXCLAMATION;
      ids[tokens] = first;
      checks[tokens] = second;
      starts[tokens] = start;
      ends[tokens++] = at;
      at += Number(units[at] === 0x20);
    }
    sentenceStarts[sentences] = tokens;
    this.tokenCount = tokens;
    this.sentenceCount = sentences;
    return true;
  }

  /** Whether the word with these hashes ends at an apostrophe here. */
  private isElided(at: number, first: number, second: number): boolean {
    return CHARACTERS[this.units[at]] === APOSTROPHE && this.elisions.hashes.find(first, second) !== UNKNOWN;
  }

  /** Also notes the end of the first paragraph. */
  private endsSentence(kind: number, at: number, tokens: number): boolean {
    if (kind !== LINE_BREAK) return kind === FULL_STOP && !matchesAt(INNER_STOP, this.text, at);
    if (this.firstParagraph === 0 && matchesAt(BLANK_LINE, this.text, at)) this.firstParagraph = tokens;
    return true;
  }

  /** In a loop of its own, the processor can wait for many words' memory at once. */
  private lookUp(): void {
    const { ids, checks, tokenCount, vocabulary, learns } = this;
    for (let token = 0; token < tokenCount; token++) {
      ids[token] = vocabulary.hashes.find(ids[token], checks[token]);
      if (learns && ids[token] === UNKNOWN) ids[token] = vocabulary.add(this.word(token));
    }
  }

  private spell(start: number, end: number): string {
    let word = '';
    for (let at = start; at < end; at++) {
      const code = this.text.charCodeAt(at);
      const kind = CHARACTERS[code];
      if (kind !== APOSTROPHE && kind !== FILLER) word += String.fromCharCode(kind > LAST_KIND ? kind : code);
    }
    return word;
  }
}

/** Where a word goes on, past a filler or an apostrophe; -1 if it ends here. */
function nextLetter(units: Uint16Array, from: number): number {
  let at = from;
  if (kindOf(units[at]) === FILLER) return at + 1;
  if (kindOf(units[at]) === APOSTROPHE)
    do at++;
    while (kindOf(units[at]) === FILLER);
  return kindOf(units[at]) > LAST_KIND ? at : -1;
}

/** Two units for a surrogate pair, such as most emoji. */
const signLength = (units: Uint16Array, at: number): number =>
  units[at] >> 10 === 0x36 && units[at + 1] >> 10 === 0x37 ? 2 : 1;

function matchesAt(sticky: RegExp, text: string, at: number): boolean {
  sticky.lastIndex = at;
  return sticky.test(text);
}

const spellers = new WeakMap<ScannerSettings, Scanner>();

/** A text's tokens as strings: for names, keywords and other short texts. */
export function wordsOf(text: string, settings: ScannerSettings = SCANNER_SETTINGS): string[] {
  const speller = spellers.get(settings) ?? new Scanner(new Vocabulary(), settings);
  spellers.set(settings, speller);
  speller.scan(text);
  return Array.from({ length: speller.tokenCount }, (_, token) => speller.word(token));
}

import { type Tokens, wordsOf } from './scanner.ts';
import { SCANNER_SETTINGS, type ScannerSettings } from './scanner-settings.ts';
import { isUnspacedWord } from './unspaced.ts';

type WordTest = (word: string) => boolean;

/** A keyword of several words, such as "front desk". */
interface Phrase {
  facets: number;
  tests: WordTest[];
}

/** What a word is to the keywords. */
interface Role {
  /** The facets that have it, by itself, as a keyword. */
  facets: number;
  /** The phrases that it is the first word of. */
  begins: Phrase[];
  /** Whether it is the second word of any. */
  continues: boolean;
}

const BEGINS = 1;
const CONTINUES = 2;
const NOT_LOOKED_UP = 4;
const NO_ROLE: Role = { facets: 0, begins: [], continues: false };

/** Stands for `*` while the scanner spells a keyword: a letter that no review uses. */
const WILDCARD = 'ᚠ';
const PLAIN = /^[a-z]+\*?( [a-z]+\*?)*$/;

/** A keyword's words as the scanner spells them, `*` kept. */
function keywordWords(keyword: string, scanner: ScannerSettings): string[] {
  // The shipped lists are spelt so already, and scanning them would slow a cold start.
  if (PLAIN.test(keyword)) return keyword.split(' ');
  return (
    wordsOf(keyword.replace(/\*+/g, WILDCARD), scanner)
      .map((word) => word.replaceAll(WILDCARD, '*'))
      .filter((word) => word !== '*')
      // Where a script has no spaces, a keyword is as likely to be part of a longer word: 服务 of 服务员.
      .map((word) => (scanner.segments && isUnspacedWord(word) ? `*${word}*` : word))
  );
}

const anyOf = (patterns: string[]): RegExp =>
  new RegExp(`^(?:${patterns.map((pattern) => pattern.replaceAll('*', '.*')).join('|')})$`);

/** Whether a word is this word of a keyword, which may hold `*`. */
export function testOf(pattern: string): WordTest {
  if (!pattern.includes('*')) return (word) => word === pattern;
  const stem = pattern.slice(0, -1);
  if (!stem.includes('*')) return (word) => word.startsWith(stem);
  const expression = anyOf([pattern]);
  return (word) => expression.test(word);
}

/** Finds which facets' keywords a word or a run of tokens holds. Facets are bits: facet f is `1 << f`. */
export class KeywordMatcher {
  private readonly exact = new Map<string, Role>();
  private readonly wildcards: { test: WordTest; role: Role }[];
  /** Turns away, in one test, the words that match no wildcard. */
  private readonly anyWildcard: RegExp;
  // By word id plus one, filled in when the word first turns up. Unknown words share the first place, which stays blank.
  private readonly flags: Uint8Array;
  private readonly facetsById: Int32Array;
  private readonly rolesById: (Role | undefined)[];

  /** `keywords[f]` are facet f's. Token ids will be below `wordCount`, and always mean the same words. */
  constructor(keywords: readonly string[][], wordCount = 0, scanner: ScannerSettings = SCANNER_SETTINGS) {
    const roles = this.exact;
    const roleOf = (pattern: string): Role =>
      roles.get(pattern) ?? (roles.set(pattern, { facets: 0, begins: [], continues: false }).get(pattern) as Role);
    for (const [facet, list] of keywords.entries()) {
      for (const words of list.map((keyword) => keywordWords(keyword, scanner))) {
        if (words.length === 1) roleOf(words[0]).facets |= 1 << facet;
        if (words.length < 2) continue;
        roleOf(words[0]).begins.push({ facets: 1 << facet, tests: words.map(testOf) });
        roleOf(words[1]).continues = true;
      }
    }
    const wild = [...roles.keys()].filter((pattern) => pattern.includes('*'));
    this.wildcards = wild.map((pattern) => ({ test: testOf(pattern), role: roleOf(pattern) }));
    this.anyWildcard = anyOf(wild);
    this.flags = new Uint8Array(wordCount + 1).fill(NOT_LOOKED_UP | BEGINS | CONTINUES);
    this.facetsById = new Int32Array(wordCount + 1);
    this.rolesById = new Array(wordCount + 1).fill(undefined);
  }

  /** The facets that have this word, by itself, as a keyword. */
  facetsOfWord(word: string): number {
    return this.roleOf(word).facets;
  }

  /** The facets with a keyword that begins at this token and ends before the token `end`. */
  facetsAt(tokens: Tokens, token: number, end: number): number {
    const { ids } = tokens;
    const { flags } = this;
    const place = ids[token] + 1;
    // Shifted, the next word's CONTINUES meets this word's BEGINS.
    const next = token + 1 < end ? (flags[ids[token + 1] + 1] >> 1) & BEGINS : 0;
    return (flags[place] & (NOT_LOOKED_UP | next)) === 0 ? this.facetsById[place] : this.lookUp(tokens, token, end);
  }

  /** The facets with a keyword among the tokens from `start` up to `end`. */
  facetsIn(tokens: Tokens, start: number, end: number): number {
    let facets = 0;
    for (let token = start; token < end; token++) facets |= this.facetsAt(tokens, token, end);
    return facets;
  }

  private roleOf(word: string): Role {
    let role = this.exact.get(word) ?? NO_ROLE;
    if (!this.anyWildcard.test(word)) return role;
    for (const { test, role: more } of this.wildcards) {
      if (!test(word)) continue;
      const begins = [...role.begins, ...more.begins];
      role = { facets: role.facets | more.facets, begins, continues: role.continues || more.continues };
    }
    return role;
  }

  private lookUp(tokens: Tokens, token: number, end: number): number {
    const place = tokens.ids[token] + 1;
    const role = this.rolesById[place] ?? this.roleOf(tokens.word(token));
    if (place > 0) {
      this.rolesById[place] = role;
      this.facetsById[place] = role.facets;
      this.flags[place] = (role.begins.length > 0 ? BEGINS : 0) | (role.continues ? CONTINUES : 0);
    }
    let { facets } = role;
    for (const phrase of role.begins) if (isAt(phrase, tokens, token, end)) facets |= phrase.facets;
    return facets;
  }
}

function isAt({ tests }: Phrase, tokens: Tokens, start: number, end: number): boolean {
  if (start + tests.length > end) return false;
  for (let at = 1; at < tests.length; at++) if (!tests[at](tokens.word(start + at))) return false;
  return true;
}

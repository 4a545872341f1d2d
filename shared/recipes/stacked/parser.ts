import { Clauses } from '../../text/clauses.ts';
import { Cues } from '../../text/cues.ts';
import { KeywordMatcher } from '../../text/keyword-matcher.ts';
import { valenceOf } from '../../text/lexicon.ts';
import { UNKNOWN } from '../../text/pair-table.ts';
import type { Tokens } from '../../text/scanner.ts';
import type { ScannerSettings } from '../../text/scanner-settings.ts';
import type { LanguageRules } from './parameters.ts';
import { type Lexicon, Terms, type Words } from './terms.ts';

/**
 * The one path from a review's tokens to its terms and clauses, by the rules of its language. A language is an index
 * into `languages`, or -1 if the text shows none. Each call overwrites the last.
 */
export class Parser {
  readonly terms: Terms;
  readonly languages: LanguageRules[];
  clauses: Clauses;
  /** The language that the last review was read in. */
  language = 0;
  private readonly readerOf: (language: number) => Lexicon & { clauses: Clauses };

  /** `overall` has a bit for each facet that every clause speaks of. */
  constructor({ vocabulary, learned }: Words, languages: LanguageRules[], overall: number, scanner: ScannerSettings) {
    this.terms = new Terms(learned);
    this.languages = languages;
    // A language is set up when its first review comes, which keeps a cold start short.
    const readers: ReturnType<Parser['readerOf']>[] = [];
    this.readerOf = (language) => {
      if (readers[language]) return readers[language];
      const { grammar, valences, lexicon, keywords } = languages[language];
      const matcher = new KeywordMatcher(keywords, vocabulary.words.length, scanner);
      readers[language] = {
        cues: new Cues(grammar, vocabulary),
        valences,
        stems: lexicon.length > 0 ? new Map(lexicon) : undefined,
        clauses: new Clauses(vocabulary, matcher, overall, grammar),
      };
      return readers[language];
    };
    this.clauses = this.readerOf(0).clauses;
  }

  /** Leaves `clauses` as they were. */
  readTerms(tokens: Tokens, language: number): Terms {
    this.language = language < 0 ? this.guessLanguage(tokens) : language;
    this.terms.read(tokens, this.readerOf(this.language));
    return this.terms;
  }

  read(tokens: Tokens, language: number): void {
    const { valences } = this.readTerms(tokens, language);
    this.clauses = this.readerOf(this.language).clauses;
    this.clauses.split(tokens, valences);
  }

  /** The language whose lexicon has most of the words; among equals, the commoner. */
  private guessLanguage(tokens: Tokens): number {
    if (this.languages.length === 1) return 0;
    const counts = this.languages.map((_, language) => {
      const { valences, stems } = this.readerOf(language);
      const ids = tokens.ids.subarray(0, tokens.sentenceStarts[tokens.sentenceCount]);
      return ids.filter((id, token) => (id === UNKNOWN ? stems && valenceOf(stems, tokens.word(token)) : valences[id]))
        .length;
    });
    return counts.indexOf(Math.max(...counts));
  }
}

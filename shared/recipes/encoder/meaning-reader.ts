import type { Clauses } from '../../text/clauses.ts';
import type { FurtherInputs, FurtherReader, Sentiments } from '../stacked/further-inputs.ts';
import type { LanguageRules } from '../stacked/parameters.ts';
import { blankInputs, type Meaning } from './meaning-inputs.ts';
import { type Overlap, overlaps } from './overlaps.ts';
import { isListed } from './parameters.ts';

/** A span speaks of a facet at this chance. Where keywords find most mentions, the encoder has to be surer. */
const CHANCE_BESIDE_KEYWORDS = 0.5;
const CHANCE_ALONE = 0.3;
/** How much of a clause's sentiment is the encoder's, if the clause is a whole span. */
const SHARE_BESIDE_WORDS = 0.5;
const SHARE_BESIDE_LEXICON = 0.6;
/** For a review's tone, the encoder's sentiments are moved onto the lexicon's scale, which the prior is made for. */
const TONE_GAIN = 1.5;
const TONE_BIAS = 0.2;

/** Lays what the encoder made of a review's spans over its clauses. */
export class MeaningReader implements FurtherReader {
  readonly inputs: FurtherInputs;
  private readonly languages: LanguageRules[];
  private readonly hasWords: boolean;
  private meaning: Meaning = { starts: [0], sentiments: [], chances: [], inputs: [] };
  /** By clause: its spans, and how much their sentiment counts for. */
  private clauses: { parts: Overlap[]; share: number }[] = [];

  /** `languages` are the parser's. `hasWords` says whether the words' learned weights are in use. */
  constructor(languages: LanguageRules[], facetCount: number, hasWords: boolean) {
    this.inputs = blankInputs(1, facetCount);
    this.languages = languages;
    this.hasWords = hasWords;
  }

  /** Makes this the review in hand. */
  load(meaning: Meaning): void {
    this.meaning = meaning;
    this.inputs.values.set(meaning.inputs);
  }

  addMentions(clauses: Clauses, language: number): void {
    const { starts, sentiments, chances } = this.meaning;
    const hasLists = isListed(this.languages[language]);
    const leastChance = hasLists ? CHANCE_BESIDE_KEYWORDS : CHANCE_ALONE;
    const mostShare = this.hasWords ? SHARE_BESIDE_WORDS : hasLists ? SHARE_BESIDE_LEXICON : 1;
    const parts = overlaps(starts, clauses);
    // Where one of a span's clauses has a facet's keyword, the others are about something else.
    const found = sentiments.map(() => clauses.overall);
    for (const { span, clause } of parts) found[span] |= clauses.facets[clause];
    this.clauses = Array.from({ length: clauses.count }, () => ({ parts: [], share: 0 }));
    for (const part of parts) {
      const { span, clause, ofSpan, ofClause } = part;
      const facets = chances.reduce((all, own, facet) => (own[span] >= leastChance ? all | (1 << facet) : all), 0);
      clauses.facets[clause] |= facets & ~found[span];
      this.clauses[clause].parts.push(part);
      // A span that also holds other clauses says less of this one.
      this.clauses[clause].share += ofClause * ofSpan * mostShare;
    }
  }

  revise(words: Sentiments): Sentiments {
    const blend = (own: number, sentiment: number, clause: number): number =>
      own + this.clauses[clause].share * (sentiment - own);
    return {
      read: () => words.read(),
      general: (clause) => blend(words.general(clause), TONE_GAIN * this.sentimentOf(clause) + TONE_BIAS, clause),
      towards: (facet, clause) => blend(words.towards(facet, clause), this.sentimentOf(clause, facet), clause),
    };
  }

  /** The mean over a clause's spans. Towards a facet, each counts by its chance of speaking of it. */
  private sentimentOf(clause: number, facet?: number): number {
    const { sentiments, chances } = this.meaning;
    let [total, weights] = [0, 0];
    for (const { span, ofClause } of this.clauses[clause].parts) {
      const weight = ofClause * (facet === undefined ? 1 : chances[facet][span]);
      total += weight * sentiments[span];
      weights += weight;
    }
    return total / (weights || 1);
  }
}

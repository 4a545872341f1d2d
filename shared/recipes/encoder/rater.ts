import { tokensPerSecond } from '../../encoder/workload.ts';
import { indexOfLanguage } from '../../text/language.ts';
import { Scanner } from '../../text/scanner.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import type { CreateRater, Rater, RaterContext, Readings, ReviewToRead } from '../recipe.ts';
import type { LanguageRules } from '../stacked/parameters.ts';
import { StackedRater } from '../stacked/rater.ts';
import { type Meaning, meaningOf } from './meaning-inputs.ts';
import { MeaningReader } from './meaning-reader.ts';
import { type EncoderParameters, UNLISTED, withoutWords } from './parameters.ts';
import { spansOf } from './spans.ts';

/** Nonsense reads as a mild complaint, down to about -0.6. */
const CLEAR_SENTIMENT = 0.75;

/** A text of unknown words that shows no language may be "asdf". It is rated if it is clearly an opinion, or on a facet. */
const saysSomething = ({ sentiments, chances }: Meaning): boolean =>
  sentiments.some((sentiment) => Math.abs(sentiment) >= CLEAR_SENTIMENT) ||
  chances.flat().some((chance) => chance > 0.5);

/** One of the two second stages, with its reader. */
interface Stage {
  rater: StackedRater;
  meanings: MeaningReader;
}

class EncoderRater implements Rater {
  readonly tokensPerSecond: number;
  private readonly parameters: EncoderParameters;
  private readonly context: RaterContext;
  private readonly scanner: Scanner;
  private readonly allRules: LanguageRules[];
  private readonly withWords: Stage;
  private readonly wordless: Stage;

  constructor(parameters: EncoderParameters, context: RaterContext) {
    const { withWords, wordless } = parameters;
    this.tokensPerSecond = tokensPerSecond(parameters.encoder);
    this.parameters = parameters;
    this.context = context;
    this.scanner = new Scanner(new Vocabulary(), context.scanner);
    this.allRules = [...withWords.languages, ...wordless.languages];
    const stageOf = (own: typeof withWords): Stage => {
      const meanings = new MeaningReader(own.languages, context.facets.length, own === withWords);
      return { rater: new StackedRater(own, context, meanings), meanings };
    };
    this.withWords = stageOf(withWords);
    this.wordless = stageOf({ ...withWords, ...withoutWords(withWords), ...wordless, languages: this.allRules });
  }

  async read(reviews: readonly ReviewToRead[], evidence: number): Promise<Readings> {
    const { encoder, contrasts, centre, heads } = this.parameters;
    const spans = reviews.map(({ text, language }) => spansOf(text, this.codeOf(language), this.scanner, contrasts));
    const texts = spans.flatMap((own) => own.texts);
    const vectors = await this.context.encoders.encode(encoder, texts);
    const readings = this.withWords.rater.blankReadings(reviews.length);
    let first = 0;
    for (const [at, { starts, texts }] of spans.entries()) {
      const own = vectors.subarray(first, first + texts.length * encoder.width);
      first += own.length;
      if (own.length === 0) continue;
      const meaning = meaningOf({ starts, vectors: own }, centre, heads);
      this.readWithStage(reviews[at], meaning)?.record(reviews[at], evidence, readings, at);
    }
    return readings;
  }

  /** Has the stage that suits a review read it, and gives that stage's rater; or nothing, if neither can. */
  private readWithStage(review: ReviewToRead, meaning: Meaning): StackedRater | undefined {
    const { wordLanguages, isMultilingual } = this.parameters;
    const { withWords, wordless } = this;
    const { language } = review;
    if (language === '' || indexOfLanguage(language, wordLanguages) >= 0) {
      withWords.meanings.load(meaning);
      if (withWords.rater.readText(review)) return withWords.rater;
    }
    if (language === '' && !(isMultilingual && saysSomething(meaning))) return undefined;
    wordless.meanings.load(meaning);
    wordless.rater.readText({ ...review, language: language && this.codeOf(language) });
    return wordless.rater;
  }

  /** The code of the rules that a text in a language is read by. */
  private codeOf(language: string): string {
    const codes = this.allRules.map(({ code }) => code);
    return language === '' ? codes[0] : (codes[indexOfLanguage(language, codes)] ?? UNLISTED);
  }
}

export const createRater: CreateRater<EncoderParameters> = (parameters, context) =>
  new EncoderRater(parameters, context);

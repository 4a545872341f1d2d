/**
 * The spans of a review that are encoded: its sentences, split at contrasts. They are nearly the parser's clauses, but
 * owe nothing to keywords or to the other reviews, so that retraining finds the same spans in the vector cache.
 */
import { withoutMarkup } from '../../text/characters.ts';
import type { Scanner } from '../../text/scanner.ts';

/** Each side of a split has at least so many tokens. */
const FEWEST_TOKENS = 2;
/** After this many tokens a comma ends a span too, and after the most, anything does. */
const MANY_TOKENS = 24;
const MOST_TOKENS = 60;
const FEWEST_AFTER_COMMA = 6;

/** By ISO 639-1 code, the words that begin a contrast. Those under '' are for any other language. */
export type Contrasts = Record<string, string[]>;

export interface Spans {
  /** Span s holds the tokens from `starts[s]` up to `starts[s + 1]`. */
  starts: number[];
  texts: string[];
}

function splitSentence(scanner: Scanner, first: number, end: number, contrasts: string[], starts: number[]): void {
  let start = first;
  starts.push(start);
  for (let token = first + FEWEST_TOKENS; token < end - FEWEST_TOKENS; token++) {
    const length = token - start;
    const followsComma = length >= MANY_TOKENS && end - token >= FEWEST_AFTER_COMMA && scanner.word(token - 1) === ',';
    const isContrast = length >= FEWEST_TOKENS && contrasts.includes(scanner.word(token));
    if (!followsComma && !isContrast && length < MOST_TOKENS) continue;
    start = token;
    starts.push(start);
  }
}

/** Scans the text. `language` is its code. */
export function spansOf(text: string, language: string, scanner: Scanner, contrasts: Contrasts): Spans {
  scanner.scan(text);
  const { sentenceStarts, sentenceCount } = scanner;
  const [own, starts]: [string[], number[]] = [contrasts[language] ?? contrasts[''], []];
  for (let sentence = 0; sentence < sentenceCount; sentence++)
    splitSentence(scanner, sentenceStarts[sentence], sentenceStarts[sentence + 1], own, starts);
  starts.push(sentenceStarts[sentenceCount]);
  const plain = withoutMarkup(text);
  const texts = starts.slice(1).map((next, span) => {
    const { start, end } = scanner.span(starts[span], next);
    // Soft hyphens fill the places of decoded entities.
    return plain.slice(start, end).replaceAll('\u00ad', '').replace(/\s+/g, ' ');
  });
  return { starts, texts };
}

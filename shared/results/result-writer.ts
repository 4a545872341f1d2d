import { PROBABILITY_STEPS } from '../model/facet-results.ts';
import type { FacetResult, Result } from '../model/result.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';
import { toJson } from './control-characters.ts';

/** `Value`, as long as it has no field but these. A new field then fails to compile until it is written. */
type Only<Value, Field extends keyof Value> = keyof Value extends Field ? Value : never;

const [MINUS, POINT, ZERO, COMMA] = Buffer.from('-.0,');
const [RATING, SCORE, PROBABILITIES, MENTIONED, NOT_MENTIONED, SENTIMENT] = [
  ':{"rating":',
  ',"score":',
  ',"probabilities":[',
  ',"mentioned":true',
  ',"mentioned":false',
  ',"sentiment":',
].map((text) => Buffer.from(text));
/** The most bytes that a number takes, with the comma after it, and that the keys of a facet's result take. */
const NUMBER_BYTES = 26;
const KEY_BYTES = 80;
const USUAL_RESULT_BYTES = 1_100;

const placeOf = ({ row, item, date }: Pick<ReviewRow, 'row' | 'item' | 'date'>): string =>
  `"row":${row},${item ? `"item":${toJson(item)},` : ''}${date ? `"date":"${date}",` : ''}`;

/**
 * Writes the results of `Model.rate` as the UTF-8 of `toJson`. Printing fractions and joining strings would
 * otherwise take a third as long as rating, and their garbage would push the model out of the processor's cache.
 */
export class ResultWriter {
  length = 0;
  private buffer: Buffer<ArrayBuffer>;
  private readonly names = new Map<string, Uint8Array>();

  constructor(expectedResults: number) {
    this.buffer = Buffer.alloc(USUAL_RESULT_BYTES * expectedResults);
  }

  get bytes(): Buffer<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    if (text.length === 1 && text < '\x80') this.buffer[this.length++] = text.charCodeAt(0);
    else this.length += this.buffer.write(text, this.length);
  }

  /** For a row of a file, its number, item and date come first. */
  result(result: Result, row?: Pick<ReviewRow, 'row' | 'item' | 'date'>): void {
    if (!('error' in result)) this.rated(result, row && placeOf(row));
    else this.text(`{${row ? placeOf(row) : ''}${toJson(result).slice(1)}`);
  }

  private rated(result: Only<Extract<Result, { facets: unknown }>, 'id' | 'facets' | 'informedBy'>, place = ''): void {
    this.text(result.id === undefined ? `{${place}"facets":` : `{${place}"id":${toJson(result.id)},"facets":`);
    let separator = '{';
    for (const name in result.facets) {
      this.text(separator);
      this.facet(name, result.facets[name]);
      separator = ',';
    }
    this.text('}');
    if (result.informedBy) this.informedBy(result.informedBy);
    this.text('}');
  }

  private informedBy(names: string[]): void {
    this.text(',"informedBy":[');
    for (let at = 0; at < names.length; at++) {
      if (at > 0) this.text(',');
      this.name(names[at]);
    }
    this.text(']');
  }

  private name(name: string): void {
    const json = this.names.get(name) ?? (this.names.set(name, Buffer.from(toJson(name))).get(name) as Buffer);
    this.reserve(json.length);
    this.copy(json);
  }

  private facet(
    name: string,
    {
      rating,
      score,
      probabilities,
      mentioned,
      sentiment,
      label,
      caveat,
      evidence,
    }: Only<
      FacetResult,
      'rating' | 'score' | 'probabilities' | 'mentioned' | 'sentiment' | 'label' | 'caveat' | 'evidence'
    >,
  ): void {
    this.name(name);
    this.reserve(KEY_BYTES + NUMBER_BYTES * (3 + (probabilities?.length ?? 0)));
    this.copy(RATING);
    this.number(rating);
    this.copy(SCORE);
    this.number(score);
    if (probabilities) {
      this.copy(PROBABILITIES);
      for (let point = 0; point < probabilities.length; point++) {
        if (point > 0) this.buffer[this.length++] = COMMA;
        this.number(probabilities[point]);
      }
      this.text(']');
    }
    this.copy(mentioned ? MENTIONED : NOT_MENTIONED);
    if (sentiment !== undefined) {
      this.copy(SENTIMENT);
      this.number(sentiment);
    }
    if (label !== undefined) this.text(`,"label":${toJson(label)}`);
    if (caveat) this.text(`,"caveat":"${caveat}"`);
    if (evidence) this.text(`,"evidence":${toJson(evidence)}`);
    this.text('}');
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = Buffer.alloc(2 * (this.length + count));
    larger.set(this.bytes);
    this.buffer = larger;
  }

  private copy(bytes: Uint8Array): void {
    const { buffer, length } = this;
    for (let at = 0; at < bytes.length; at++) buffer[length + at] = bytes[at];
    this.length = length + bytes.length;
  }

  /** Nearly every number has one digit before the point and up to four after it. */
  private number(value: number): void {
    const { buffer } = this;
    const steps = (Math.abs(value) * PROBABILITY_STEPS + 0.5) | 0;
    if (steps >= 10 * PROBABILITY_STEPS || steps / PROBABILITY_STEPS !== Math.abs(value)) {
      this.length += buffer.write(String(value), this.length);
      return;
    }
    let at = this.length;
    if (value < 0) buffer[at++] = MINUS;
    buffer[at++] = ZERO + ((steps / PROBABILITY_STEPS) | 0);
    let rest = steps % PROBABILITY_STEPS;
    if (rest > 0) buffer[at++] = POINT;
    for (; rest > 0; rest = (rest * 10) % PROBABILITY_STEPS)
      buffer[at++] = ZERO + (((rest * 10) / PROBABILITY_STEPS) | 0);
    this.length = at;
  }
}

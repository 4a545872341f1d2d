import type { ColumnSettings } from '../config/column-settings.ts';
import type { Columns } from '../reviews/columns.ts';
import type { Row } from '../reviews/formats/row.ts';
import { itemKeyOf } from '../reviews/review.ts';
import { keyOf, tidyTextKey } from '../reviews/text-key.ts';
import { detectLanguages } from '../text/language.ts';
import { ColumnCoder, PART_ROWS } from './column-coder.ts';
import { sketchTexts } from './near-copies.ts';
import type { Part } from './part.ts';

const PART_CHARACTERS = 16_000_000;

/** Gathers one file's reviews into parts of a bounded size. */
export class PartBuilder {
  readonly coders: ColumnCoder[] = [];
  #texts: string[] = [];
  #characters = 0;
  readonly #rowNumbers = new Int32Array(PART_ROWS);
  readonly #itemKeys = new Float64Array(PART_ROWS);
  #lastItem = { name: '', key: 0 };

  readonly #keepsUnrated: boolean;
  readonly #findsNearCopies: boolean;

  constructor(keepsUnrated: boolean, findsNearCopies: boolean) {
    this.#keepsUnrated = keepsUnrated;
    this.#findsNearCopies = findsNearCopies;
  }

  /** Starts to gather any of these columns that is new. */
  watch(columns: Columns, settings: ColumnSettings): void {
    for (const facet of columns.ratings) {
      if (!this.coders.some(({ column }) => column === facet.column))
        this.coders.push(new ColumnCoder(facet, settings));
    }
  }

  /** Adds a review, unless it needs a rating and every cell that might hold one is blank. Returns whether it did. */
  add({ number, cells }: Row, text: string, item: string): boolean {
    if (item !== this.#lastItem.name) this.#lastItem = { name: item, key: item ? keyOf(itemKeyOf(item)) : 0 };
    const row = this.#texts.length;
    let isRated = false;
    for (const coder of this.coders) isRated = coder.set(row, cells, this.#lastItem.key) || isRated;
    if (!isRated && !this.#keepsUnrated) return false;
    this.#rowNumbers[row] = number;
    this.#itemKeys[row] = this.#lastItem.key;
    this.#texts.push(text);
    this.#characters += text.length;
    return true;
  }

  get isEmpty(): boolean {
    return this.#texts.length === 0;
  }

  get isFull(): boolean {
    return this.#texts.length === PART_ROWS || this.#characters >= PART_CHARACTERS;
  }

  async take(): Promise<Part> {
    const texts = this.#texts;
    this.#texts = [];
    this.#characters = 0;
    const columns = this.coders.map((coder) => coder.take(texts.length));
    const overall = columns.find((_, index) => this.coders[index].isOverall);
    if (overall) for (const [index, coder] of this.coders.entries()) coder.withOverall.add(columns[index], overall);
    const summary = {
      rowNumbers: this.#rowNumbers.slice(0, texts.length),
      textKeys: new Float64Array(texts.map(tidyTextKey)),
      paragraphKeys: new Float64Array(texts.map((text) => (text.includes('\n\n') ? keyOf(text) : 0))),
      sketches: sketchTexts(this.#findsNearCopies ? texts : texts.map(() => '')),
      textLengths: new Int32Array(texts.map((text) => text.length)),
      itemKeys: this.#itemKeys.slice(0, texts.length),
      languages: await detectLanguages(texts),
      columns: columns.filter(({ values }) => values.length > 0),
    };
    return { texts, summary };
  }
}

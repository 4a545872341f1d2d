import { asTyped } from './digits.ts';
import type { Cell } from './formats/row.ts';
import { isScaleWord } from './word-scales.ts';

/** A cell that is neither a number nor short enough to be a word of a scale. */
export const UNREADABLE = '?';
const LONGEST_RATING = 60;

const NOT_RATED =
  /^(?:|[-–—.]+|#?n[/.]?a\.?|nan|null|none|nil|\\n|<na>|not (?:rated|applicable)|no rating|unrated|star_rating_unspecified)$/i;
/** A comma before exactly three digits may part thousands, so it is not taken for a decimal mark. */
const NUMBER = String.raw`[-+−]?(?:\d+(?:\.\d*|,(?!\d{3}\b)\d+)?|\.\d+)(?:e[-+]?\d\d?)?`;
const OUT_OF = String.raw`(?:\s*(?:/|(?:out )?of|von|sur|de|su)\s*(\d+)(?:[.,]0)?)?`;
const UNIT = String.raw`(?:[\s-]*(?:%|[★⭐*]\ufe0f?|stars?|points?|pts|bubbles?|sterne?|étoiles?|estrellas?|stell[ae]|sterren|estrelas?|[点星分]))?`;
const GLOSS = /^(?:\s*[-–—=:(]\s*\p{L}[\p{L} ,'’/]*\)?)?$/u;
const NUMERIC = new RegExp(`^'?(?:rated )?(${NUMBER})( ?½| 1/2)?(${UNIT})${OUT_OF}${UNIT}(.*)$`, 'iu');
/** As in "Good (4)", and in "bubble_40", which is how scrapers leave four bubbles. */
const GLOSS_FIRST = /^\p{L}[\p{L} ]*\((\d\d?)\)$|^(?:\w+ )?bubble_([1-5])([05])$/u;
const STARS = /^((?:[★⭐*]\ufe0f? ?)*)(½?)([☆✩ ]*)$/u;
const IN_WORDS = /^(?:(one)|(two)|(three)|(four)|(five))(?:[ _]stars?)?$/i;

export interface WrittenRating {
  /** A number, or else the cell's text, which may be a word of a scale. */
  value: number | string;
  /** The top of the scale, if the cell states it, as "4/5", "80%" and "★★★★☆" do. */
  top?: number;
}

function parse(text: string): WrittenRating {
  const [, number, half, unit, outOf, gloss] = NUMERIC.exec(text) ?? [];
  if (number && (GLOSS.test(gloss) || (gloss[0] === ' ' && isScaleWord(gloss)))) {
    const value = Number(number.replace(',', '.').replace('−', '-')) + (half ? 0.5 : 0);
    return { value, top: Number(outOf) || (unit.includes('%') ? 100 : undefined) };
  }
  const stars = STARS.exec(text);
  if (stars) {
    const [full, empty] = [stars[1], stars[3]].map((signs) => signs.replace(/[\ufe0f ]/g, '').length);
    const value = full + (stars[2] ? 0.5 : 0);
    return { value, top: empty > 0 && value > 0 ? Math.ceil(value) + empty : undefined };
  }
  const [, glossed, bubbles, tenths] = GLOSS_FIRST.exec(text) ?? [];
  if (glossed || bubbles) return { value: Number(glossed ?? `${bubbles}.${tenths}`) };
  return { value: IN_WORDS.exec(text)?.findLastIndex(Boolean) ?? text };
}

/** What a cell such as 4, "4,5", "4/5", "4 - Good" or "FOUR" says. Undefined for a blank or "n/a". */
export function readCell(cell: Cell): WrittenRating | undefined {
  if (typeof cell === 'number') return { value: Number.isFinite(cell) ? cell + 0 : UNREADABLE };
  if (cell === undefined || cell === null) return undefined;
  const trimmed = String(cell).trim();
  if (trimmed.length > LONGEST_RATING) return { value: UNREADABLE };
  const text = asTyped(trimmed);
  return NOT_RATED.test(text) ? undefined : parse(text);
}

export const readRating = (cell: Cell): number | string | undefined => readCell(cell)?.value;

const THUMB =
  /^(?:(1(?:\.0)?|y(?:es)?|true|(?:thumbs?[ _])?up|like|recommended|👍)|0(?:\.0)?|no?|false|(?:thumbs?[ _])?down|dislike|not recommended|👎)$/i;

/** 1 for "yes", "true", "up" or the like, and 0 for their opposites. */
export function readThumb(cell: Cell): number | undefined {
  const match = THUMB.exec(String(cell).trim());
  return match ? Number(match[1] !== undefined) : undefined;
}

/** Whether a cell could stand in a column of ratings. */
export function isRating(cell: string): boolean {
  const rating = readRating(cell);
  return typeof rating === 'string' ? isScaleWord(rating) : Math.abs(rating ?? 0) <= 100;
}

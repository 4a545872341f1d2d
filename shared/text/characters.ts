import { decodeHTMLStrict } from 'entities/decode';

// What a UTF-16 unit is to the scanner. A letter or digit is its own lower-case code, which is above all of these.
const UNCLASSIFIED = 0;
export const SPACE = 1;
/** Passed over inside a word: "wasn't" is "wasnt". */
export const APOSTROPHE = 2;
/** Takes no room, such as a soft hyphen. */
export const FILLER = 3;
export const FULL_STOP = 4;
export const LINE_BREAK = 5;
/** `!` and `?`: a token that ends its sentence. */
export const EXCLAMATION = 6;
/** A token by itself: a comma, a currency sign, an emoji, or a character of a script that has no spaces. */
export const SIGN = 7;
/** May begin something that `withoutMarkup` rewrites. */
export const MARKUP = 8;
export const LAST_KIND = MARKUP;

const KINDS: [RegExp, number][] = [
  [/[\u0300-\u036f\u1161-\u1175\u3099\u309a]|[<&]/, MARKUP],
  [/['’‘`´ʼ]/, APOSTROPHE],
  [/\p{Cf}|\p{Variation_Selector}/u, FILLER],
  [/[.…。।]/, FULL_STOP],
  [/[\n\r\u2028\u2029•]/, LINE_BREAK],
  [/[!?！？؟]/, EXCLAMATION],
  [/[,★☆\p{Sc}\p{Extended_Pictographic}\p{Cs}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, SIGN],
];

/** By UTF-16 unit. Filled in by `kindOf` as characters turn up, since most never do. */
export const CHARACTERS = new Uint16Array(0x10000);

export const kindOf = (code: number): number => (CHARACTERS[code] === UNCLASSIFIED ? classify(code) : CHARACTERS[code]);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  // Going through capitals makes the two forms of the Greek sigma one.
  const capital = character.toUpperCase();
  const letter = (capital.length === 1 ? capital : character).toLowerCase().charCodeAt(0);
  const kind = KINDS.find(([pattern]) => pattern.test(character))?.[1];
  CHARACTERS[code] = kind ?? (/[\p{L}\p{M}\p{N}]/u.test(character) ? letter : SPACE);
  return CHARACTERS[code];
}

const SOFT_HYPHEN = '\u00ad';
const TAG = /<\/?(?:(br|p|div|li|ul|ol|h\d)|a|b|i|u|em|strong|span|font)(?:\s[^<>]{0,200})?\/?>/gi;
const ENTITY = /&(?:amp;)?#?\w{2,10};/g;
/** A letter and the accents, Korean vowels and finals, or Japanese voicing marks that compose with it. */
const ACCENTED = /\p{L}[\u0300-\u036f\u1161-\u11ff\u3099\u309a]{1,4}/gu;

const inPlaceOf = (original: string, plain: string): string =>
  plain.length > original.length ? original : plain.padEnd(original.length, SOFT_HYPHEN);

/** The text with HTML tags blanked, entities decoded and accents composed. Every offset stays as it was. */
export function withoutMarkup(text: string): string {
  return text
    .replace(TAG, (tag, block) => (block ? '\n' : ' ').padEnd(tag.length))
    .replace(ENTITY, (entity) => inPlaceOf(entity, decodeHTMLStrict(decodeHTMLStrict(entity))))
    .replace(ACCENTED, (letter) => inPlaceOf(letter, letter.normalize()));
}

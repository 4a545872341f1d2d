import { TELLING_WORDS } from './language-words.ts';

const LANGUAGES = Object.keys(TELLING_WORDS);
const ENGLISH = LANGUAGES.indexOf('en');
/** How far into a text the cheap check reads, and how much of it eld is shown. */
const CHECKED_CHARACTERS = 600;
const DETECTED_CHARACTERS = 250;
/** With this many more telling words than all other languages have together, a language is certain. */
const CERTAIN_LEAD = 3;
/** A text with fewer letters has no language: "Perfect location" could be in several. */
const FEWEST_LETTERS = 24;
const LETTERS_PER_ENGLISH_WORD = 60;
/** Up to this length, plain letters with no word of another language raise no doubt. */
const TERSE_LETTERS = 70;
const DOUBT = '?';

/** Languages so alike that eld takes one for another. Reviews in one are not foreign to the next. */
const KIN = [
  ['da', 'no', 'nb', 'nn'],
  ['cs', 'sk'],
  ['hr', 'sl', 'bs', 'sr'],
  ['ms', 'id'],
  ['hi', 'mr'],
];

/** Folds the case of Latin-1 letters. The hash stays a small integer, which a Map finds without allocating. */
const extend = (hash: number, code: number): number => (Math.imul(hash, 131) + (code | 0x20)) & 0x3fffffff;
const hashOf = (word: string): number => [...word].reduce((hash, letter) => extend(hash, letter.charCodeAt(0)), 0);
const isLetter = (code: number): boolean =>
  code < 0x80
    ? ((code | 0x20) - 0x61) >>> 0 < 26
    : code >= 0xc0 && (code < 0x2000 || (code >= 0x3040 && code < 0xd800));

const languageByWord = new Map(
  LANGUAGES.flatMap((code, language) => TELLING_WORDS[code].split(/\s+/).map((word) => [hashOf(word), language])),
);
const hits = new Int32Array(LANGUAGES.length);

/** A language, '' for a text that shows none, or DOUBT. Most reviews are settled within their first dozen words. */
function checkCheaply(text: string): string {
  hits.fill(0);
  const end = Math.min(text.length, CHECKED_CHARACTERS);
  let hash = 0;
  let letters = 0;
  let allHits = 0;
  let hasAccents = false;
  for (let at = 0; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 0;
    if (isLetter(code)) {
      hash = extend(hash, code);
      // A character of Chinese, Japanese or Korean says as much as several letters.
      letters += code >= 0x3040 ? 3 : 1;
      hasAccents ||= code >= 0x80;
    } else if (hash !== 0) {
      const language = languageByWord.get(hash);
      hash = 0;
      if (language === undefined) continue;
      allHits++;
      if (2 * ++hits[language] - allHits >= CERTAIN_LEAD && letters >= FEWEST_LETTERS) return LANGUAGES[language];
    }
  }
  if (letters < FEWEST_LETTERS) return '';
  const lead = 2 * hits[ENGLISH] - allHits;
  // A few English words settle a short text. In a long one they are loans.
  if (lead * LETTERS_PER_ENGLISH_WORD >= letters) return lead > 1 ? 'en' : '';
  // English has a telling word for nearly every sentence, but not for every caption or list.
  return allHits > hits[ENGLISH] || hasAccents || letters > TERSE_LETTERS ? DOUBT : '';
}

async function loadDetector(): Promise<(text: string) => string> {
  const { eld } = await import('eld/extrasmall');
  return (text) => {
    const words = text.slice(0, CHECKED_CHARACTERS).replace(/<[^<>]*>|&#?\w+;|https?:\S+/g, ' ');
    const result = eld.detect(words.slice(0, DETECTED_CHARACTERS).normalize());
    if (!result.isReliable()) return '';
    // Names and menu words make terse English look like many a language, by a narrow margin.
    const scores = result.getScores();
    return result.language === 'en' || (scores.en ?? 0) < 0.9 * scores[result.language] ? result.language : '';
  };
}

/** Each text's language as an ISO 639-1 code, or '' where it cannot be told. No verdict depends on another text. */
export async function detectLanguages(texts: string[]): Promise<string[]> {
  const verdicts = texts.map(checkCheaply);
  if (!verdicts.includes(DOUBT)) return verdicts;
  const detect = await loadDetector();
  return verdicts.map((verdict, index) => (verdict === DOUBT ? detect(texts[index]) : verdict));
}

/** Where `found`, or a language that eld takes for it, first stands among `languages`; -1 if nowhere. */
export function indexOfLanguage(found: string, languages: readonly string[]): number {
  if (found === languages[0]) return 0;
  const kin = KIN.find((group) => group.includes(found)) ?? [found];
  return languages.findIndex((language) => kin.includes(language));
}

let names: Intl.DisplayNames | undefined;

export function languageName(code: string): string {
  names ??= new Intl.DisplayNames('en', { type: 'language' });
  return names.of(code) ?? code;
}

/** Reads the day from a cell, however an export or a person wrote it. */
import { DateTime, Info } from 'luxon';
import type { DateOrder } from '../config/column-settings.ts';
import { asTyped } from './digits.ts';
import type { Cell } from './formats/row.ts';

/** The day as YYYY-MM-DD under each order that gives a real one. The two differ only as in "03/01/2026". */
export type DateReadings = Partial<Record<DateOrder, string>>;

const LONGEST_DATE = 80;
const [FIRST_YEAR, LAST_YEAR] = [1980, 2099];
/** Any locale would do, but the system's takes long to look up. */
const UTC = { zone: 'utc', locale: 'en' };
const MONTH_LOCALES = ['en', 'es', 'fr', 'de', 'it', 'pt', 'nl', 'sv', 'da', 'pl', 'tr', 'ru'];
/** The day from which a spreadsheet counts. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

const ISO_DAY = /^\d{4}-\d\d-\d\d(?!\d)/;
const TIME = /T?\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?(?: ?(?:Z|(?:GMT|UTC)? ?[-+]\d\d?:?\d{0,2}))?/i;
const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d\d?)(?!\d)(?: ?[-/.月월] ?(\d\d?)?)?/;
const YEAR_LAST = /^(?:\p{L}+\.?,? )?(\d\d?)([-/. ]) ?(\d\d?)(?:\2|, ) ?(\d{4}|\d\d)(?!\d|[-/.]\d)/u;

const monthNames = new Map<string, string[]>();
const unaccented = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The month, from 1, that one of the words names in full or by three letters or more. */
function monthAmong(words: string[]): number | undefined {
  // Weekdays come first, and the Spanish and French for Tuesday is cut to "mar".
  const likeliestFirst = words.map(unaccented).reverse();
  for (const locale of MONTH_LOCALES) {
    const names = monthNames.get(locale) ?? Info.monthsFormat('long', { locale }).map(unaccented);
    monthNames.set(locale, names);
    for (const word of likeliestFirst) {
      const month = names.findIndex((name) => name.startsWith(word));
      if (month >= 0) return month + 1;
    }
  }
  return undefined;
}

const isLikelyYear = (year: number): boolean => year >= FIRST_YEAR && year <= LAST_YEAR;

function dayOf(year: string, month: string | number, day = '1'): string | undefined {
  const century = year.length > 2 ? 0 : Number(year) < FIRST_YEAR % 100 ? 2000 : 1900;
  const date = DateTime.fromObject({ year: century + Number(year), month: Number(month), day: Number(day) }, UTC);
  return (isLikelyYear(date.year) && date.toISODate()) || undefined;
}

/** Each row has a moment of its own, so this takes the quickest way. */
function dayAt(milliseconds: number): string | undefined {
  const date = new Date(milliseconds);
  return isLikelyYear(date.getUTCFullYear()) ? date.toISOString().slice(0, 10) : undefined;
}

/** A spreadsheet's serial number, YYYYMMDD, or the seconds (or milli-, micro- or nanoseconds) since 1970. */
function dayOfNumber(value: number): string | undefined {
  if (value < 1e5) return dayAt(SERIAL_ZERO + value * DAY_MS);
  const packed = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{6})?$/.exec(String(value));
  if (packed) return dayOf(packed[1], packed[2], packed[3]);
  const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => value / unit < 1e10);
  return perSecond ? dayAt((value / perSecond) * 1000) : undefined;
}

/** As in "19th November 2023", "Nov 19, 2023", "19-Nov-23" or "marzo de 2024". */
function dayInWords(text: string): string | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length === 0 || numbers.length > 2) return undefined;
  const yearAt = numbers[0]?.length === 4 ? 0 : numbers.length - 1;
  const hasYear = numbers[yearAt].length === 4 || (numbers[yearAt].length === 2 && numbers.length === 2);
  const month = hasYear && monthAmong(text.match(/\p{L}{3,}/gu) ?? []);
  return month ? dayOf(numbers[yearAt], month, numbers[1 - yearAt]) : undefined;
}

const inAnyOrder = (day: string | undefined): DateReadings => ({ 'day-first': day, 'month-first': day });

function parse(text: string): DateReadings {
  if (/^\d+(?:\.\d+)?$/.test(text)) return inAnyOrder(dayOfNumber(Number(text)));
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return inAnyOrder(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return inAnyOrder(dayInWords(text));
  const [dayFirst, monthFirst] = [dayOf(year, second, first), dayOf(year, first, second)];
  // Those who write the month first do not use full stops.
  return separator === '.' && dayFirst ? inAnyOrder(dayFirst) : { 'day-first': dayFirst, 'month-first': monthFirst };
}

const NO_DATE: DateReadings = {};
const REMEMBERED_DAYS = 20_000;
/** A file has many rows and few days. */
const remembered = new Map<string, DateReadings>();

/** The day is taken as written, in its own time zone. A month alone is its first day. */
export function readDate(cell: Cell): DateReadings {
  const written = String(cell ?? '');
  if (written.length < 5 || written.length > LONGEST_DATE) return NO_DATE;
  const text = ISO_DAY.test(written) ? written.slice(0, 10) : asTyped(written).replace(TIME, '').trim();
  const readings = remembered.get(text) ?? parse(text);
  if (remembered.size === REMEMBERED_DAYS) remembered.clear();
  remembered.set(text, readings);
  return readings;
}

export const isDate = (cell: Cell): boolean => Object.values(readDate(cell)).some(Boolean);

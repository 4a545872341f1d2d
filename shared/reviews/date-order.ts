import type { DateOrder } from '../config/column-settings.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { readDate } from './dates.ts';
import type { Cell } from './formats/row.ts';
import { STRAY_SHARE } from './tally.ts';

/** ISO dates and numbers, which need not be read here. */
const IN_ONE_ORDER = /^\d{4}/;

/** Settles whether a column's dates have the day or the month first, from all its cells. */
export class DateOrderTally {
  #dayFirst = 0;
  #monthFirst = 0;
  #ambiguous = 0;

  add(cell: Cell): void {
    if (typeof cell !== 'string' || IN_ONE_ORDER.test(cell)) return;
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readDate(cell);
    if (dayFirst === monthFirst) return;
    if (dayFirst && monthFirst) this.#ambiguous++;
    else if (dayFirst) this.#dayFirst++;
    else this.#monthFirst++;
  }

  /** Whether any date so far reads as two different days. */
  get isNeeded(): boolean {
    return this.#ambiguous > 0;
  }

  /** The order that dates such as "25/01/2026" show. Undefined if there are none, or they disagree. */
  get order(): DateOrder | undefined {
    if (this.#monthFirst < this.#dayFirst * STRAY_SHARE) return 'day-first';
    return this.#dayFirst < this.#monthFirst * STRAY_SHARE ? 'month-first' : undefined;
  }
}

/** The day of a cell. With no order, only a date that can be read in one way has one. */
export function dateIn(cell: Cell, order: DateOrder | undefined): string | undefined {
  const readings = readDate(cell);
  if (order) return readings[order];
  const { 'day-first': dayFirst, 'month-first': monthFirst } = readings;
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

export const unclearDates = (header: string): string =>
  `The dates in ${quoteAll([header])} are left unread, since they could have the day or the month first. ` +
  `Say which ${inConfig({ dateOrder: 'day-first' })} or "month-first".`;

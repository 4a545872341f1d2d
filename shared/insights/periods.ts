import { PERIODS, type Period } from './schemas/questions.ts';
import { type Sql, sql } from './store/sql.ts';

export const isPeriod = (name: string): name is Period => PERIODS.some((period) => period === name);

const MONTHS: Record<Period, number> = { month: 1, quarter: 3, year: 12 };

/** The period of a review's date, as its number of whole periods since the year 0. */
export const periodNumber = (period: Period): Sql => sql`((12 * year(date) + month(date) - 1) // ${MONTHS[period]})`;

/** The name of the period with that number, and its first and last day. */
export function describePeriod(period: Period, number: number): { name: string; from: string; to: string } {
  const [year, month] = [Math.floor((number * MONTHS[period]) / 12), (number * MONTHS[period]) % 12];
  const day = (months: number, date: number): string =>
    new Date(Date.UTC(year, months, date)).toISOString().slice(0, 10);
  const from = day(month, 1);
  const name = { month: from.slice(0, 7), quarter: `${year}-Q${month / 3 + 1}`, year: String(year) }[period];
  return { name, from, to: day(month + MONTHS[period], 0) };
}

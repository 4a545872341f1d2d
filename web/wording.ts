/** Figures and names as the console shows them. */

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** `seat_comfort` is "Seat comfort". */
export const labelOf = (name: string): string =>
  name.replace(/_+/g, ' ').replace(/^./u, (first) => first.toUpperCase());

export const listOf = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

export const languageOf = (code: string): string => new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;

export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** "2026-03" is "Mar 2026", and "2026-Q1" is "Q1 2026". */
export function formatPeriod(period: string): string {
  if (!/^\d{4}-\d\d$/.test(period)) return period.split('-').reverse().join(' ');
  return new Date(period).toLocaleDateString('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });
}

export const CAVEATS = {
  unmentioned: { words: 'never mentioned', meaning: 'No review speaks of it, so the rating only follows their tone.' },
  unmeasured: {
    words: 'not yet checked',
    meaning: 'Too few reviews rate it for the model to be checked against them.',
  },
  'no-better-than-guessing': {
    words: 'unreliable',
    meaning: 'The model does no better than giving every review the same rating.',
  },
};

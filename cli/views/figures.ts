/** Small pieces that the views of figures share. */

import type { Caveat, Snippet } from '../../shared/insights/schemas/figures.ts';
import { CAVEAT_WORDS } from '../../shared/model/caveat.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';
import { quotation } from './stars.ts';

const BARS = '▁▂▃▄▅▆▇█';

export const percent = (share: number | undefined): string =>
  share === undefined ? '' : `${Math.round(100 * share)}%`;

export const twoDecimals = (value: number): string => value.toFixed(2).replace('-0.00', '0.00');

export const range = ({ low, high }: { low: number; high: number }): string =>
  `${twoDecimals(low)} to ${twoDecimals(high)}`;

export const caveatWords = (caveat: Caveat): string =>
  caveat === 'unmentioned' ? 'not mentioned' : caveat ? CAVEAT_WORDS[caveat] : '';

export function bars(counts: number[]): string {
  const most = Math.max(...counts);
  return counts.map((count) => (count > 0 ? BARS[Math.ceil((count / most) * BARS.length) - 1] : '·')).join('');
}

export const quoteLine = (snippet: Snippet): string =>
  `${quotation(snippet)} ${colors.dim(`(${printable(String(snippet.id ?? `row ${snippet.row}`))})`)}`;

export const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** A line for each facet that the model's report gives reason to doubt. */
export function caveatLines(facets: { name: string; caveat?: Caveat }[]): string[] {
  const doubted = facets.filter(({ caveat }) => caveat && caveat !== 'unmentioned');
  return [...new Set(doubted.map(({ name, caveat }) => `${printable(name)}: ${caveatWords(caveat)}.`))];
}

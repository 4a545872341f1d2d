/** Small pieces that the views of figures share. */

import type { Snippet } from '../../shared/insights/schemas/figures.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';
import { quotation } from './stars.ts';

const BARS = '▁▂▃▄▅▆▇█';

export const percent = (share: number | undefined): string =>
  share === undefined ? '' : `${Math.round(100 * share)}%`;

export const twoDecimals = (value: number): string => value.toFixed(2).replace('-0.00', '0.00');

export const range = ({ low, high }: { low: number; high: number }): string =>
  `${twoDecimals(low)} to ${twoDecimals(high)}`;

export function bars(counts: number[]): string {
  const most = Math.max(...counts);
  return counts.map((count) => (count > 0 ? BARS[Math.ceil((count / most) * BARS.length) - 1] : '·')).join('');
}

export const quoteLine = (snippet: Snippet): string =>
  `${quotation(snippet)} ${colors.dim(`(${printable(String(snippet.id ?? `row ${snippet.row}`))})`)}`;

export const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

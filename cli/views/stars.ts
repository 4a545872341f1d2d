import type { FacetResult } from '../../shared/model/result.ts';
import type { Facet, Scale } from '../../shared/reviews/facet.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';
import { footnotes, marked } from './caveats.ts';

/** A star for each whole point of a scale that goes up to ten or less, and five stars for any other. */
export function stars({ points }: Scale, rating: number): string {
  const [worst, best] = [points[0], points[points.length - 1]];
  const counts = worst >= 0 && best <= 10 && Number.isInteger(best);
  const total = counts ? best : 5;
  const halves = Math.round(2 * (counts ? rating : 1 + (4 * (rating - worst)) / (best - worst)));
  return ('★'.repeat(halves >> 1) + '½'.repeat(halves & 1)).padEnd(total, '☆');
}

/** A passage on one line, after the sign of its sentiment. */
export function quotation({ text, sentiment }: { text: string; sentiment: number }): string {
  return `${sentiment < 0 ? colors.red('-') : colors.green('+')} "${printable(text)}"`;
}

/** One review's ratings, a facet to a line, with its evidence beside it. */
export function formatRatings(facets: Facet[], results: Record<string, FacetResult>): string {
  const rows = facets.map(({ name, scale }) => {
    const { rating, label, caveat } = results[name];
    return [marked(name, caveat), stars(scale, rating), printable(label ?? String(rating))];
  });
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row, at) => {
    const { mentioned, evidence = [] } = results[facets[at].name];
    const [name, starred, rating] = row.map((cell, column) => cell.padEnd(widths[column]));
    if (!mentioned) return colors.dim(`${name}  ${starred}  ${rating}  not mentioned`);
    const indent = ' '.repeat(name.length + starred.length + rating.length + 6);
    return `${name}  ${colors.yellow(starred)}  ${rating}  ${evidence.map(quotation).join(`\n${indent}`)}`.trimEnd();
  });
  return [...lines, ...footnotes(Object.values(results))].join('\n');
}

import type { StoredReview } from '../../shared/insights/schemas/reviews.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';
import { caveatWords, indented } from './figures.ts';
import { quotation } from './stars.ts';

/** A review with the ratings that it gives or speaks for, and its passages on one facet if that is named. */
export function formatReview({ id, row, item, date, segments, text, facets }: StoredReview, facet?: string): string {
  const about = [date, ...Object.values(segments), id ?? `row ${row}`].filter((part) => part !== undefined).join(', ');
  const ratings = facets
    .filter(({ source, mentioned }) => source === 'given' || mentioned)
    .map(({ name, score, source, caveat }) =>
      source === 'given'
        ? `${name} ${score} (given)`
        : `${name} ${score.toFixed(1)}${caveat ? ` (${caveatWords(caveat)})` : ''}`,
    );
  const passages = facets.find(({ name }) => name === facet)?.passages ?? [];
  const lines = [
    colors.dim(printable(ratings.join(', '))),
    printable(text),
    ...passages.map(({ start, end, sentiment }) => quotation({ text: text.slice(start, end), sentiment })),
  ];
  return `${colors.bold(printable(item))} (${printable(about)})\n${indented(lines.filter(Boolean).join('\n'))}`;
}

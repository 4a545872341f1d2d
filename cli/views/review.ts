import type { StoredReview } from '../../shared/insights/schemas/reviews.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';
import { footnotes, marked } from './caveats.ts';
import { indented } from './figures.ts';
import { quotation } from './stars.ts';

/** A review with the ratings that it gives or speaks for, and its passages on one facet if that is named. */
export function formatReview({ id, row, item, date, segments, text, facets }: StoredReview, facet?: string): string {
  const about = [date, ...Object.values(segments), id ?? `row ${row}`].filter((part) => part !== undefined).join(', ');
  const shown = facets.filter(({ source, mentioned }) => source === 'given' || mentioned);
  const ratings = shown.map(({ name, score, source, caveat }) =>
    source === 'given' ? `${printable(name)} ${score} (given)` : `${marked(name, caveat)} ${score.toFixed(1)}`,
  );
  const passages = facets.find(({ name }) => name === facet)?.passages ?? [];
  const lines = [
    [colors.dim(ratings.join(', ')), ...footnotes(shown.filter(({ source }) => source !== 'given'))].join('  '),
    printable(text),
    ...passages.map(({ start, end, sentiment }) => quotation({ text: text.slice(start, end), sentiment })),
  ];
  return `${colors.bold(printable(item))} (${printable(about)})\n${indented(lines.filter(Boolean).join('\n'))}`;
}

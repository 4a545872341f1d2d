import type { Clauses } from '../../text/clauses.ts';

/** The tokens that a span and a clause have in common, as a share of each. */
export interface Overlap {
  span: number;
  clause: number;
  ofSpan: number;
  ofClause: number;
}

/** In the order of the text. Spans and clauses each cover all of a review's tokens. */
export function overlaps(
  spanStarts: ArrayLike<number>,
  { starts, count }: Pick<Clauses, 'starts' | 'count'>,
): Overlap[] {
  const found: Overlap[] = [];
  for (let span = 0, clause = 0; span + 1 < spanStarts.length && clause < count; ) {
    const [spanEnd, clauseEnd] = [spanStarts[span + 1], starts[clause + 1]];
    const tokens = Math.min(spanEnd, clauseEnd) - Math.max(spanStarts[span], starts[clause]);
    const [ofSpan, ofClause] = [tokens / (spanEnd - spanStarts[span]), tokens / (clauseEnd - starts[clause])];
    if (tokens > 0) found.push({ span, clause, ofSpan, ofClause });
    if (spanEnd <= clauseEnd) span++;
    if (clauseEnd <= spanEnd) clause++;
  }
  return found;
}

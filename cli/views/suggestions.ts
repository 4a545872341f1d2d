import type { Subject } from '../../shared/subjects/subject.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';

const SHOWN_KEYWORDS = 6;

/** Each subject with its share of the reviews and its first keywords, over a quote. */
export function formatSubjects(subjects: Subject[]): string {
  const width = Math.max(...subjects.map(({ name }) => name.length));
  const lines = subjects.flatMap(({ name, share, keywords, quote }) => [
    `${colors.bold(name.padEnd(width))}  ${`${Math.round(100 * share)}%`.padStart(4)}  ${keywords.slice(0, SHOWN_KEYWORDS).join(', ')}`,
    `${' '.repeat(width + 8)}${colors.dim(`“${printable(quote)}”`)}`,
  ]);
  return lines.join('\n');
}

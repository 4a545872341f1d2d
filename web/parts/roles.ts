import type { ColumnReport } from '../../shared/dataset/report.ts';
import type { Tone } from './layout.tsx';

export type Role = ColumnReport['role'];

/** What a column can be taken as, the most important first. */
export const ROLES: Record<Role, { tone: Tone; words: string }> = {
  text: { tone: 'busy', words: 'Review text' },
  facet: { tone: 'good', words: 'A rating' },
  item: { tone: 'busy', words: 'What was reviewed' },
  date: { tone: 'busy', words: 'Date' },
  segment: { tone: 'busy', words: 'A group to filter by' },
  id: { tone: 'busy', words: 'Review id' },
  candidate: { tone: 'warn', words: 'Not used, but could be a rating' },
  ignored: { tone: 'plain', words: 'Not used' },
};

export const isInUse = ({ role }: { role: Role }): boolean => role !== 'ignored' && role !== 'candidate';

export function inUseFirst<Column extends { role: Role }>(columns: Column[]): Column[] {
  const order = Object.keys(ROLES);
  return columns.toSorted((a, b) => order.indexOf(a.role) - order.indexOf(b.role));
}

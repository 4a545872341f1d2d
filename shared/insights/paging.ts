import { FacetrateError } from '../errors.ts';

/** A cursor is the number of entries that come before its page. */
export function startOf(cursor: string | undefined, total = Number.POSITIVE_INFINITY): number {
  const start = Number(cursor ?? 0);
  if (/^\d{1,15}$/.test(cursor ?? '0') && (start === 0 || start < total)) return start;
  throw new FacetrateError('bad-cursor', 'The cursor is not from this list. Send the "next" of the page before.');
}

/** The size of the whole list, and the cursor that follows a page of `count` entries. */
export function pageOf(cursor: string | undefined, count: number, total: number): { total: number; next?: string } {
  const end = startOf(cursor, total) + count;
  return end < total ? { total, next: String(end) } : { total };
}

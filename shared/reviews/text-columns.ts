/** Which columns make up a review's text, when the config names none. */
import { FacetrateError } from '../errors.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { LIKELY, ranked } from './column-clues.ts';
import type { Column } from './column-profile.ts';
import { repeats } from './column-tests.ts';
import { TEXT_PARTS, type TextPart } from './headers.ts';
import { readRating } from './rating-cell.ts';

/** The columns that surely hold prose, and a different one in most rows. */
export const variedProse = (columns: Column[]): Column[] =>
  ranked(columns, 'prose', LIKELY + 1)
    .filter((column) => !repeats(2)(column))
    .sort((a, b) => a.index - b.index);

/** A first row that reads like a review would be lost if it were taken for the header. */
function requireHeader(all: Column[], prose: Column[]): void {
  const hasNumber = all.some(({ header, index }) => index > 0 && typeof readRating(header) === 'number');
  const isReview = ({ header, question }: Column): boolean =>
    !question && !header.trim().endsWith(':') && (header.length > 60 || /\s\S+\s.*[.!]$/.test(header.trim()));
  if (!hasNumber && !prose.some(isReview)) return;
  const mend = `Add a first row such as "text,overall", or name the column ${inConfig({ text: 'COLUMN' })}`;
  throw new FacetrateError('no-header', `its first row does not look like the names of columns. ${mend}`);
}

/** In a file whose text goes by an unknown name: its one column of prose, or all of a survey's open questions. */
function chooseProse(prose: Column[]): Column[] {
  const surest = prose.length > 1 ? variedProse(prose) : prose;
  if (surest.length < 2 || surest.every(({ question }) => question)) return surest;
  const headers = surest.map(({ header }) => header);
  const mend = `Name one or more ${inConfig({ text: headers })}`;
  throw new FacetrateError('ambiguous-text', `the columns ${quoteAll(headers)} could each be the review. ${mend}`);
}

export function findText(columns: Column[], all: Column[]): Column[] {
  const [headlines, ...parts] = (Object.keys(TEXT_PARTS) as TextPart[]).map((part) => ranked(columns, part));
  if (parts.flat().length > 0) return [headlines, ...parts].flat();
  const prose = ranked(columns, 'prose').filter((column) => !headlines.includes(column));
  if (prose.length > 0 && headlines.length === 0) requireHeader(all, prose);
  const text = [...headlines, ...chooseProse(prose)];
  // A short file's reviews may all be like "Good" or "10/10".
  return text.length > 0 ? text : ranked(columns, 'body', 1).slice(0, 1);
}

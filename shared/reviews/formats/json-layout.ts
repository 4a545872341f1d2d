import type { ColumnSettings } from '../../config/column-settings.ts';
import { namesText } from '../headers.ts';
import { parseJson } from './json-lines.ts';
import { isRecord } from './records.ts';

const ARRAY = /^\s*\[\s*([[{"\]]|$)/;
const OBJECT = /^\s*\{\s*["}]/;
const INDENTED_OBJECT = /^\s*\{[ \t]*[\r\n]/;
const OBJECT_LINE = /^\{\s*".*\}[ \t]*$/m;
/** The key under which an API's reply holds its list of reviews. */
const WRAPPER = /"(reviews|data|items|results|records|rows)"\s*:\s*\[\s*[{\]]/gi;

function isReview(line: string, settings: ColumnSettings): boolean {
  const record = parseJson(line);
  if (!isRecord(record)) return false;
  const stringKeys = Object.keys(record).filter((key) => typeof record[key] === 'string');
  // A page of reviews may have a title of its own, but no body.
  return namesText(
    stringKeys.filter((key) => key !== 'title'),
    settings,
  );
}

/**
 * How the JSON that starts with `head` holds its records: one on each line, or at some paths of a document.
 * Undefined if it is not JSON.
 */
export function findJsonLayout(head: string, settings: ColumnSettings): 'lines' | { paths: string[] } | undefined {
  if (ARRAY.test(head)) return { paths: ['$.*'] };
  const firstLines = head.trim().split(/[\r\n]+/, 3);
  if (!OBJECT.test(head)) return firstLines.some((line) => OBJECT_LINE.test(line)) ? 'lines' : undefined;
  if (isReview(firstLines[0], settings)) return 'lines';
  const keys = [...head.matchAll(WRAPPER)].map((match) => match[1]);
  const key = keys.find((name) => /reviews/i.test(name)) ?? keys[0];
  if (key) return { paths: [`$.${key}.*`, `$.*.${key}.*`] };
  return INDENTED_OBJECT.test(head) ? { paths: ['$'] } : 'lines';
}

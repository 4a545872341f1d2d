/** Finds where a JSON file keeps its reviews, from the strings at its start. */
import type { ColumnSettings } from '../../config/column-settings.ts';
import { isSentence, namesBody, wordsOf } from '../headers.ts';
import { mendJson } from './exact-json.ts';
import { parseJson } from './json-lines.ts';
import { isRecord, MAX_DEPTH } from './records.ts';

/** Keys from the top of a document, with `*` for every entry of a list. */
type Path = string[];

export interface JsonDocument {
  /** Where the records are. */
  path: Path;
  /** Where the name is of the venue that holds them, as in `{"name": "Ritz", "reviews": [...]}`. */
  venue?: Path;
}

interface Leaf {
  path: Path;
  text: string;
}

const ARRAY = /^\s*\[\s*([[{"\]]|$)/;
const OBJECT = /^\s*\{\s*["}]/;
const INDENTED_OBJECT = /^\s*\{[ \t]*[\r\n]/;
const OBJECT_LINE = /^\{\s*".*\}[ \t]*$/m;
/** An API's list, where its first records have no text to show it by. */
const USUAL_LIST = /"(reviews|data|items|results|records|rows)"\s*:\s*\[\s*[{\]]/i;
const REPLY = /repl(y|ies)|answers|owner|developer/i;
const VENUE_NAME = /^((hotel|restaurant|place|product|business|company|app|display) )?name( text)?$/;

async function stringsIn(head: string): Promise<Leaf[]> {
  const { JSONParser } = await import('@streamparser/json');
  const parser = new JSONParser({ separator: '' });
  const leaves: Leaf[] = [];
  parser.onValue = ({ value, key, stack }) => {
    if (typeof value !== 'string' || stack.length > MAX_DEPTH) return;
    const keys = [...stack.slice(1).map((outer) => outer.key), key];
    leaves.push({ path: keys.map((one) => (typeof one === 'string' ? one : '*')), text: value });
  };
  // The fault is met again, and named, when the file is read.
  parser.onError = () => {};
  parser.write(mendJson(head));
  return leaves;
}

/** The path of the innermost entry of a list that a key is in. A list of bare texts is its own records. */
function recordPathOf({ path }: Leaf): Path {
  const isBareText = /^(reviews\.|comments\.|texts\.)?\*$/i.test(path.join('.'));
  return isBareText ? path : path.slice(0, path.slice(0, -1).lastIndexOf('*') + 1);
}

/** The outermost records with a key that is named as a review's text; failing that, those with the most prose. */
function findRecords(leaves: Leaf[], settings: ColumnSettings): Path | undefined {
  const found = new Map<string, { path: Path; isNamed: boolean; prose: number }>();
  for (const leaf of leaves.filter(({ path }) => !path.some((key) => REPLY.test(key)))) {
    const path = recordPathOf(leaf);
    const records = found.get(path.join('.')) ?? { path, isNamed: false, prose: 0 };
    found.set(path.join('.'), records);
    const keys = leaf.path.slice(path.length);
    const isOwnKey = keys.length === 1 || isSentence(leaf.text);
    records.isNamed ||=
      isOwnKey && !VENUE_NAME.test(wordsOf(keys.join(' ')).join(' ')) && namesBody([...keys, keys.join('/')], settings);
    if (isSentence(leaf.text)) records.prose += leaf.text.length;
  }
  const all = [...found.values()];
  const named = all.filter(({ isNamed }) => isNamed).sort((a, b) => a.path.length - b.path.length);
  return (named[0] ?? all.filter(({ prose }) => prose > 0).sort((a, b) => b.prose - a.prose)[0])?.path;
}

/** A name beside the list of records. It must come before the list, since records are handed on as they are read. */
function findVenue(leaves: Leaf[], path: Path): Path | undefined {
  const startsWith = (keys: Path, start: Path): boolean => start.every((key, at) => keys[at] === key);
  const holder = path.slice(0, -2);
  const firstRecord = leaves.findIndex((leaf) => startsWith(leaf.path, path));
  const isName = (leaf: Leaf): boolean =>
    startsWith(leaf.path, holder) && VENUE_NAME.test(wordsOf(leaf.path.slice(holder.length).join(' ')).join(' '));
  return path.length > 1 ? leaves.slice(0, firstRecord).find(isName)?.path : undefined;
}

function isReview(line: string, settings: ColumnSettings): boolean {
  const record = parseJson(line);
  const keys = isRecord(record) ? Object.keys(record).filter((key) => typeof record[key] === 'string') : [];
  return namesBody(keys, settings);
}

/** How the JSON that starts with `head` holds its records: one on each line, or in a document. Undefined if it is not JSON. */
export async function findJsonLayout(
  head: string,
  settings: ColumnSettings,
): Promise<'lines' | JsonDocument | undefined> {
  const isArray = ARRAY.test(head);
  const firstLines = head.trim().split(/[\r\n]+/, 3);
  if (!isArray && !OBJECT.test(head)) return firstLines.some((line) => OBJECT_LINE.test(line)) ? 'lines' : undefined;
  if (isReview(firstLines[0], settings)) return 'lines';
  const leaves = await stringsIn(head);
  const usualList = USUAL_LIST.exec(head)?.[1];
  const path = findRecords(leaves, settings) ?? (isArray ? ['*'] : usualList ? [usualList, '*'] : []);
  if (path.length === 0) return INDENTED_OBJECT.test(head) ? { path } : 'lines';
  // The parser's paths cannot hold a key with a full stop.
  return { path: path.map((key) => (key.includes('.') ? '*' : key)), venue: findVenue(leaves, path) };
}

import { JSONParser, TokenType } from '@streamparser/json';
import { FacetrateError } from '../../errors.ts';
import { jsonMender } from './exact-json.ts';
import type { JsonDocument } from './json-layout.ts';
import { isRecord, MAX_DEPTH, recordReader } from './records.ts';
import { OVERLONG_ROW, ROW_CHARACTERS, type Row, type RowParser } from './row.ts';

/** Reads the records that lie at one path in a JSON document, without holding the document. */
export function jsonDocumentParser(headers: string[], { path, venue }: JsonDocument): RowParser {
  const toRow = recordReader(headers);
  const mend = jsonMender();
  const paths = (venue ? [path, venue] : [path]).map((keys) => ['$', ...keys].join('.'));
  const parser = new JSONParser({ paths, keepStack: false, separator: '' });
  let rows: Row[] = [];
  let number = 0;
  let depth = 0;
  let unfinished = 0;
  let venueName: unknown;
  // The name holds until the object that has both it and the list ends.
  const venueDepth = 1 + (venue?.findIndex((key, at) => key !== path[at]) ?? 0);
  const refusal = (fault: string, cause?: unknown): FacetrateError =>
    new FacetrateError('malformed-file', `record ${number + 1} ${fault}. Mend it, or export the file again.`, {
      cause,
    });

  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth < venueDepth) venueName = undefined;
    if (depth > 2 * MAX_DEPTH) throw refusal(`is nested more than ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ value, key, stack }) => {
    if (venue?.length === stack.length && key === venue.at(-1)) venueName = value;
    else if (typeof value === 'string') rows.push(toRow({ text: value }, ++number));
    else rows.push(toRow(venue && isRecord(value) ? { venue: { name: venueName }, ...value } : value, ++number));
    unfinished = 0;
  };

  function take(parse: () => void): Row[] {
    rows = [];
    try {
      parse();
    } catch (error) {
      throw error instanceof FacetrateError ? error : refusal('is not valid JSON', error);
    }
    return rows;
  }

  return {
    read(text) {
      if (unfinished > ROW_CHARACTERS) throw refusal(OVERLONG_ROW);
      unfinished += text.length;
      return take(() => parser.write(mend(text)));
    },
    end() {
      if (depth > 0) throw refusal('is cut short');
      return take(() => {
        parser.write(mend('\n'));
        parser.end();
      });
    },
  };
}

/** JSON as programs really write it: with Python's NaN, and with ids too long for a number to hold. */

/** A string, which may be cut short, or a token that JSON.parse would refuse or round. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*("|\\?$)|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/gs;
const LONGEST_TOKEN = 100;
const LONG_INTEGER = /[:,[]\s*-?\d{16}/;

function mendToken(token: string): string {
  if (token[0] === '"' || Number.isSafeInteger(Number(token))) return token;
  return /\d/.test(token) ? `"${token}"` : 'null';
}

/** The same JSON with null for NaN and Infinity, and each integer past 2^53 as a string of its digits. */
export const mendJson = (json: string): string => json.replace(TOKEN, mendToken);

/** As JSON.parse, but an integer past 2^53 comes as a string of its digits. */
export const parseExactly = (json: string): unknown => JSON.parse(LONG_INTEGER.test(json) ? mendJson(json) : json);

/** Returns `mendJson` for text that is cut anywhere. A token or a string that may go on waits for the next call. */
export function jsonMender(): (text: string) => string {
  let waiting = '';
  return (text) => {
    const json = waiting + text;
    const bareEnd = /[\w.+-]*$/.exec(json.slice(-LONGEST_TOKEN))?.[0] ?? '';
    waiting = bareEnd;
    return json.slice(0, json.length - bareEnd.length).replace(TOKEN, (token, closing) => {
      if (closing === undefined || closing === '"') return mendToken(token);
      waiting = token + bareEnd;
      return '';
    });
  };
}

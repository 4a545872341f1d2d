/** Results hold users' text, and may be printed. No character of theirs may be one that a terminal obeys. */

/** Those that JSON.stringify leaves as they are, and the marks that turn text around. */
const UNESCAPED = /[\u007f-\u009f\u202d\u202e]/g;
const CONTROL = /[^\P{Cc}\t\n\r]|[\u202d\u202e]/gu;

/** JSON.stringify, with every control character escaped. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    UNESCAPED,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** For CSV, which has no escapes: tabs and line ends stay, a lone CR becomes a line end, and the others spaces. */
export const withoutControls = (text: string): string => text.replace(CONTROL, ' ').replace(/\r(?!\n)/g, '\n');

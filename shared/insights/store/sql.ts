/** SQL in which every string is a parameter, so that users' text cannot become part of a statement. */

export type Parameter = string | string[];

export interface Sql {
  text: string;
  parameters: Parameter[];
}

/** A template tag. Numbers and other `Sql` are written in place, and strings and lists of them are bound. */
export function sql(parts: TemplateStringsArray, ...values: (Sql | Parameter | number)[]): Sql {
  const pieces = values.map((value): Sql => {
    if (typeof value === 'number') return { text: value < 0 ? `(${value})` : String(value), parameters: [] };
    return typeof value === 'string' || Array.isArray(value) ? { text: '?', parameters: [value] } : value;
  });
  return {
    text: String.raw(parts, ...pieces.map(({ text }) => text)),
    parameters: pieces.flatMap(({ parameters }) => parameters),
  };
}

export const joined = (pieces: Sql[], separator: ', ' | ' AND ' | ' + ' = ', '): Sql => ({
  text: pieces.map(({ text }) => text).join(separator),
  parameters: pieces.flatMap(({ parameters }) => parameters),
});

/** The conditions that are given, all together. */
export const allOf = (...conditions: (Sql | undefined | false)[]): Sql =>
  joined([sql`true`, ...conditions.flatMap((condition) => (condition ? sql`(${condition})` : []))], ' AND ');

/** Whether a column's value is one of these numbers. */
export const isAmong = (column: Sql, numbers: number[]): Sql =>
  sql`${column} IN (SELECT unnest(${JSON.stringify(numbers)}::VARCHAR::BIGINT[]))`;

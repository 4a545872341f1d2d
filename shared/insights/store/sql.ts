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

export const joined = (pieces: Sql[], separator: ', ' | ' AND ' | ' OR ' | ' + ' = ', '): Sql => ({
  text: pieces.map(({ text }) => text).join(separator),
  parameters: pieces.flatMap(({ parameters }) => parameters),
});

/** The conditions that are given, all together. */
export const allOf = (...conditions: (Sql | undefined | false)[]): Sql =>
  joined([sql`true`, ...conditions.flatMap((condition) => (condition ? sql`(${condition})` : []))], ' AND ');

/** The most rows that are fetched by an index. More are quicker to scan for. */
export const MOST_LOOKUPS = 5000;

/** Whether a column's value is one of these whole numbers. DuckDB uses an index only for a list that is written out. */
export const isAmong = (column: Sql, numbers: number[]): Sql =>
  numbers.length > 0 && numbers.length <= MOST_LOOKUPS
    ? sql`${column} IN (${joined(numbers.map((number) => sql`${number}`))})`
    : sql`${column} IN (SELECT unnest(${JSON.stringify(numbers)}::VARCHAR::BIGINT[]))`;

import { tooManyColumns } from './grid.ts';
import { NAME_KEYS, VALUE_KEYS } from './records.ts';
import { cellText, isBlank, MAX_COLUMNS, type Row } from './row.ts';

const NAME_HEADER = new RegExp(`^((.*ratings?|.*scores?)[/.]\\d+[/.])(?:${NAME_KEYS.join('|')})$`, 'i');

/**
 * A list of ratings that was flattened to `subratings/0/name` and `subratings/0/value` has any facet in any column.
 * This adds a column for each name, such as `subratings/Rooms`, to `headers` and the rows, as the JSON would have.
 */
export async function* gatherLists(chunks: AsyncGenerator<Row[]>, headers: string[]): AsyncGenerator<Row[]> {
  const entries = headers.flatMap((header, name) => {
    const [, entry, list] = NAME_HEADER.exec(header) ?? [];
    const value = entry ? headers.findIndex((other) => VALUE_KEYS.some((key) => other === entry + key)) : -1;
    return value < 0 ? [] : [{ list, name, value }];
  });
  const columnByHeader = new Map<string, number>();
  for await (const rows of chunks) {
    for (const { list, name, value } of entries) {
      for (const { cells, fault } of rows) {
        if (fault || isBlank(cells[name])) continue;
        const header = `${list}/${cellText(cells[name])}`;
        const column = columnByHeader.get(header) ?? headers.push(header) - 1;
        if (column >= MAX_COLUMNS) throw tooManyColumns();
        columnByHeader.set(header, column);
        cells[column] = cells[value];
      }
    }
    yield rows;
  }
}

/** Survey tools spread a header over two or three rows. This joins them into one name for each column. */
import { isDate } from '../dates.ts';
import { squash } from '../headers.ts';
import { isRating, readRating } from '../rating-cell.ts';
import { type Cell, cellText, isBlank, type Row } from './row.ts';

/** Stands for a question in the first row, as in "Q3" or "Q2_1". */
const QUESTION_CODE = /^Q(?:ID)?\d+[\w.#]*$/i;
/** Says only what kind of answer a column holds. */
const KIND_OF_ANSWER = /^(?:(?:open-ended )?response|\{"ImportId".*)$/i;

const isValue = (cell: Cell): boolean => !isBlank(cell) && (isRating(cellText(cell)) || isDate(cell));
const textsOf = ({ cells }: Row): string[] => Array.from(cells, (cell) => cellText(cell).trim());

/** Whether `lower` goes on naming the columns of `upper`: it has labels where the rows under it have values. */
function continuesHeader(upper: string[], lower: string[], body: Row[]): boolean {
  const first = upper.findIndex(Boolean);
  const isSign = (label: string, column: number): boolean =>
    KIND_OF_ANSWER.test(label) ||
    QUESTION_CODE.test(upper[column] ?? '') ||
    (upper[column] ? squash(upper[column]) === squash(label) : column > first);
  if (!lower.some((label, column) => label && isSign(label, column)) || lower.some(isValue)) return false;
  return lower.some((label, column) => {
    const cells = body.map((row) => row.cells[column]).filter((cell) => !isBlank(cell));
    return readRating(label) !== undefined && cells.filter(isValue).length > cells.length / 2;
  });
}

function joinNames(upper: string[], lower: string[]): string[] {
  let question = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above = '', label = ''] = [upper[column], lower[column]];
    question = above || question;
    if (!label || KIND_OF_ANSWER.test(label) || squash(above) === squash(label)) return above;
    return QUESTION_CODE.test(above) ? `${above}: ${label}` : `${question} [${label}]`.trim();
  });
}

/** The header that `found` is one row of, among the first `rows` of a sheet or a CSV file. */
export function joinHeaderRows(found: Row, rows: Row[]): Row {
  const place = rows.indexOf(found);
  const own = textsOf(found);
  const above = place > 0 ? textsOf(rows[place - 1]) : [];
  // Unlike a title, an upper row names what the lower one does not.
  const isNamedAbove = (name: string, column: number): boolean =>
    QUESTION_CODE.test(name) || (name !== '' && (own[column] === '' || KIND_OF_ANSWER.test(own[column] ?? '')));
  const startsAbove = above.filter(Boolean).length > 1 && !above.some(isValue) && above.some(isNamedAbove);
  let header = startsAbove && continuesHeader(above, own, rows.slice(place + 1)) ? rows[place - 1] : found;
  for (let next = rows.indexOf(header) + 1; next < rows.length; next++) {
    const [upper, lower] = [header, rows[next]].map(textsOf);
    if (!continuesHeader(upper, lower, rows.slice(next + 1))) break;
    header = { number: rows[next].number, cells: joinNames(upper, lower) };
  }
  return header;
}

import { markdownTable } from '../../cli/views/markdown-table.ts';
import { duration, whole } from '../figures.ts';
import { secondsOf, typicalSeconds } from '../timing.ts';

export interface Case {
  name: string;
  run(): Promise<unknown>;
  /** How much `run` does, such as 2000 of "review". */
  size?: [count: number, unit: string];
  /** Whether it changes the server, and so cannot be repeated. */
  once?: boolean;
}

const timeCase = ({ run, once }: Case): Promise<number> => (once ? secondsOf : typicalSeconds)(run);

export async function caseTable(title: string, cases: Case[]): Promise<string> {
  const rows: string[][] = [];
  for (const each of cases) {
    const seconds = await timeCase(each);
    const [count, unit] = each.size ?? [];
    rows.push([
      each.name,
      duration(seconds),
      count ? `${duration(seconds / count)} a ${unit}, of ${whole(count)}` : '',
    ]);
  }
  const [header, ...body] = [[title, 'Time', 'Each'], ...rows].map((row) =>
    cases.some(({ size }) => size) ? row : row.slice(0, 2),
  );
  return markdownTable(header, body);
}

/** A row of cases, which has the same names as the other rows. */
export interface CaseRow {
  name: string;
  /** What each time is divided by. */
  units: number;
  cases: Case[];
}

/** Each cell is a time, and then that time for one unit. */
export async function caseGrid(title: string, grid: CaseRow[]): Promise<string> {
  const rows: string[][] = [];
  for (const { name, units, cases } of grid) {
    const row = [name];
    for (const each of cases) {
      const seconds = await timeCase(each);
      row.push(`${duration(seconds)} (${duration(seconds / units)})`);
    }
    rows.push(row);
  }
  return markdownTable([title, ...grid[0].cases.map(({ name }) => name)], rows);
}

/** Every feature through every interface, on every core. */
import { join } from 'node:path';
import { launchChromium } from '../../test/browser/chromium.ts';
import { dataFile, readLines, withDates } from '../data.ts';
import type { Setting } from '../section.ts';
import { startServer } from '../server.ts';
import { apiCases } from './api-cases.ts';
import { caseGrid, caseTable } from './cases.ts';
import { fileCommandCases, stackCommandCases, startUpCases } from './command-cases.ts';
import { consoleCases } from './console-cases.ts';
import { formatRows } from './format-cases.ts';
import { questionTable } from './question-cases.ts';
import { type ShapeRows, shapeRows } from './shape-cases.ts';
import { shapesOf } from './shapes.ts';
import { setUpWorkbench, type Workbench } from './workbench.ts';

async function* shapeTables(data: string, { server, scratch, hotels }: Workbench): AsyncGenerator<string> {
  const rows: ShapeRows[] = [];
  for (const shape of await shapesOf(data, hotels)) {
    rows.push(await shapeRows(server, scratch, shape, `shape-${rows.length}`));
  }
  yield caseGrid(
    'Training (for 1,000 words)',
    rows.map(({ training }) => training),
  );
  yield caseGrid(
    'Rating (for 1,000 words)',
    rows.map(({ rating }) => rating),
  );
}

async function consoleTable(workbench: Workbench): Promise<string> {
  const browser = await launchChromium();
  try {
    return await caseTable('The console, in Chromium', consoleCases(workbench, await browser.newPage()));
  } finally {
    await browser.close();
  }
}

export async function* wide({ data, scratch }: Setting): AsyncGenerator<string> {
  yield '## Every interface';
  yield 'A time by the bucket or an upload includes the second for which local mode waits to see that a file is whole.';
  const server = await startServer(join(scratch, 'server'));
  try {
    const workbench = await setUpWorkbench(server, scratch, withDates(await readLines(dataFile(data, 'hotels/train'))));
    yield caseTable('Start-up', startUpCases(workbench));
    yield* shapeTables(data, workbench);
    yield caseGrid('Format (for a review)', await formatRows(workbench));
    yield caseTable('Commands on files', await fileCommandCases(workbench));
    yield caseTable('Commands on local mode', stackCommandCases(workbench));
    yield questionTable(workbench);
    yield caseTable('HTTP', apiCases(workbench));
    yield consoleTable(workbench);
  } finally {
    await server.stop();
  }
}

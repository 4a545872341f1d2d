import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Sentence } from '../accuracy/measures.ts';
import { dataFile, readLines } from '../data.ts';
import { percent } from '../figures.ts';
import { train } from '../library.ts';
import type { Setting } from '../section.ts';
import { withoutRatings } from './asking.ts';
import { changesTable } from './changes.ts';
import { driversRow } from './drivers.ts';
import { quotesTable } from './quotes.ts';
import { scorecardTable } from './scorecards.ts';

export async function* insights({ data, scratch }: Setting): AsyncGenerator<string> {
  yield '## Insights';
  const drivers: string[][] = [];
  for (const name of ['hotels', 'airline', 'employers']) {
    const { model } = await train(dataFile(data, `${name}/train`));
    const reviews = await readLines(dataFile(data, `${name}/test`));
    yield* await withoutRatings(scratch, model, reviews, async (opened) => {
      drivers.push(await driversRow(name, opened, reviews));
      if (name !== 'hotels') return [];
      const themes = (await opened.ask('themes')).themes.map((theme) => `${theme.name} (${percent(theme.share)})`);
      return [await scorecardTable(opened, reviews), `Themes: ${themes.join(', ')}.`];
    });
    if (name !== 'hotels') continue;
    yield quotesTable(scratch, model, await readLines<Sentence>(dataFile(data, 'hotel-sentences')));
    yield changesTable(model, reviews);
  }
  yield markdownTable(['Drivers', 'Spearman correlation', 'First from the text', 'First from the ratings'], drivers);
}

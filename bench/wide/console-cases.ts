/** Each case loads the console afresh, and ends when what the user came for is on the page. */
import type { Page } from 'playwright-core';
import type { Case } from './cases.ts';
import { TEXT } from './command-cases.ts';
import type { Workbench } from './workbench.ts';

export function consoleCases({ server, tinyFile, dataset, batch, item }: Workbench, page: Page): Case[] {
  const see = (text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();
  async function open(place: Record<string, string>, text: string | RegExp): Promise<void> {
    await page.goto('about:blank');
    await page.goto(`${server.url}/#${new URLSearchParams({ dataset, ...place })}`);
    await see(text);
  }
  async function openOverview(): Promise<void> {
    await open({}, 'What to fix first');
    await page.locator('.loading').first().waitFor({ state: 'detached' });
  }
  async function rate(): Promise<void> {
    await open({ page: 'try' }, 'Nothing to rate yet');
    await page.getByLabel('Review text').fill(TEXT);
    await page.getByRole('region', { name: 'Mentioned', exact: true }).waitFor();
  }
  async function upload(): Promise<void> {
    await open({ page: 'new' }, 'Add your reviews');
    await page.getByRole('textbox').fill('by-console');
    await page.locator('input[type=file]').setInputFiles(tinyFile);
    await page.getByRole('button', { name: 'Start' }).click();
    await see('What to fix first');
  }
  return [
    { name: 'Open the overview', run: openOverview },
    { name: 'Open Try it, type a review and see its stars', run: rate },
    { name: 'Open the training files', run: () => open({ page: 'datasets' }, 'How it was read') },
    { name: "Open a version's report", run: () => open({ page: 'models' }, 'Words that it goes by') },
    { name: 'Open a ranking', run: () => open({ page: 'scorecards', batch }, /1 to \d+ of/) },
    { name: 'Open a scorecard', run: () => open({ page: 'scorecards', batch, item }, /Praise: /) },
    { name: 'Upload 100 reviews, and see what to fix first', run: upload, once: true },
  ];
}

import { readFile } from 'node:fs/promises';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from '../browser/chromium.ts';
import { startFront } from './emulator/front.ts';

/** Drives the console in a browser, on a dataset `hotels` whose version 2 is live and has a version 1 before it. */
export async function driveConsole(stack, key) {
  const front = await startFront(stack);
  const browser = await launchChromium(front.browserFlags);
  onTestFinished(() => browser.close().then(front.close));
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const open = (name) => page.getByRole('navigation').getByRole('link', { name }).click();

  await page.goto(front.apiOrigin);
  await page.getByLabel('Key').fill(key);
  await button('Sign in').click();

  await open('Models');
  await button('Roll back').click();
  await button('Use version 1').click();
  await button('Make live: version 2').waitFor();

  await open('Settings');
  await page.getByRole('region', { name: 'Preview' }).waitFor();

  await open('Batches');
  const lines = (await readFile('examples/unrated.csv', 'utf8')).split('\n').slice(0, 31);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'by-console.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) });
  const [download] = await Promise.all([page.waitForEvent('download'), button('Download ratings').click()]);
  expect(front.preflights).toEqual([{ origin: front.apiOrigin, allowed: true }]);
  expect(download.url()).toContain(front.bucketOrigin);
  expect((await readFile(await download.path(), 'utf8')).match(/predicted/g).length).toBeGreaterThan(30);

  front.isThrottling = true;
  await open('Reviews');
  await page.getByText('too many requests').first().waitFor();
  front.isThrottling = false;
  await button('Correct this').click();
  await page.getByRole('group', { name: 'Rating for Service' }).getByRole('button', { name: '1' }).click();
  await page.getByText('Service 1, corrected').waitFor();
}

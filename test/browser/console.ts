/** One server and one browser for a file of tests, and the ways in which they drive the console. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Client } from '../../shared/api/client/client.ts';
import { eventually, startTestLocal } from '../local/fixture.ts';
import { launchChromium } from './chromium.ts';

export const MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };
export const PATIENTLY = { timeout: 120_000 };

const AXE = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export function useConsole() {
  /** Whatever would show in the browser's console, and any request that leaves the API's origin. */
  const faults = [];
  const ui = {
    browser: undefined,
    local: undefined,
    client: undefined,
    page: undefined,
    region: (name) => ui.page.getByRole('region', { name, exact: typeof name === 'string' }),
    button: (name, within = ui.page) => within.getByRole('button', { name, exact: typeof name === 'string' }),
    link: (name, within = ui.page) => within.getByRole('link', { name, exact: typeof name === 'string' }),
    field: (name) => ui.page.getByLabel(name, { exact: true }),
    dialog: () => ui.page.getByRole('dialog'),
    see: (text, within = ui.page) => within.getByText(text).first().waitFor(),
    miss: (text, within = ui.page) => within.getByText(text).first().waitFor({ state: 'detached' }),
    go: (place) => ui.page.goto(`${ui.local.url}/#${new URLSearchParams(place)}`),
    /** The page changes a moment after the click, and until then a field of the last page would be found. */
    async open(name) {
      await ui.link(name, ui.page.getByRole('navigation')).click();
      await ui.page.locator('nav a[aria-current]', { hasText: name }).waitFor({ state: 'attached' });
    },
    choose: (...files) => ui.page.locator('input[type=file]').setInputFiles(files),
    focused: () => ui.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),

    /** On the page's heading, and so outside any drop zone. */
    async drop(name, content) {
      const dataTransfer = await ui.page.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([file.content], file.name));
          return transfer;
        },
        { name, content },
      );
      await ui.page.locator('h1').dispatchEvent('drop', { dataTransfer });
    },

    async download(button) {
      const [download] = await Promise.all([ui.page.waitForEvent('download'), button.click()]);
      return readFile(await download.path(), 'utf8');
    },

    /** A new tab, signed in with this key unless it is empty. */
    async newTab(key = ui.local.firstKey, context = ui.page.context()) {
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENTLY.timeout);
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => /^Failed to load resource/.test(message.text()) || faults.push(message.text()));
      page.on('request', (request) => request.url().includes(ui.local.url) || faults.push(request.url()));
      await page.goto(ui.local.url);
      if (!key) return page;
      await page.getByLabel('Key').fill(key);
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Sign out', includeHidden: true }).waitFor({ state: 'attached' });
      return page;
    },

    async train(dataset, files) {
      for (const [name, content] of Object.entries(files)) await ui.local.upload(`uploads/${dataset}/${name}`, content);
      return ui.local.settled(dataset);
    },

    async rateBatch(dataset, name, content) {
      await ui.local.upload(`batches/${dataset}/${name}`, content);
      const isDone = ({ file, status }) => file === name && status !== 'running';
      return eventually(async () => (await ui.client.listBatches(dataset)).batches.find(isDone));
    },

    /** What axe finds wrong with the page, once it has loaded. */
    async violations() {
      await ui.page.locator('.loading').first().waitFor({ state: 'detached' });
      if (!(await ui.page.evaluate('!!window.axe'))) await ui.page.evaluate(AXE);
      const { violations } = await ui.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
    },
  };

  beforeAll(async () => {
    // Any other name for the server makes it demand keys, as a deployed stack does.
    ui.local = await startTestLocal({ allowHosts: ['localhost'] });
    ui.client = new Client(ui.local.url, ui.local.firstKey);
    ui.browser = await launchChromium();
    ui.page = await ui.newTab(
      ui.local.firstKey,
      await ui.browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce' }),
    );
  });

  afterEach(async ({ task }) => {
    if (task.result.state === 'fail') console.log(await ui.page.locator('main').innerText());
    await ui.page.unrouteAll({ behavior: 'ignoreErrors' });
    await ui.page.setViewportSize(DESKTOP);
    expect(faults.splice(0)).toEqual([]);
    expect(await ui.page.locator('main img:not(.brand img), main script').count()).toBe(0);
  });

  afterAll(async () => {
    await ui.browser?.close();
    await ui.local?.close();
  });
  return ui;
}

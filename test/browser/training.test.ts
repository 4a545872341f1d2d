/** Files, settings, models and Try it. The tests are one story, in order. */
import { expect, test } from 'vitest';
import { jsonLines, makeReviews, shuffled } from '../flow/reviews.ts';
import { fileOf, MARKUP, PATIENTLY, PHONE, useConsole } from './console.ts';

const ui = useConsole();
const { region, button, link, field, see, miss, open } = ui;
const dataset = 'grand hôtels';
const reviews = makeReviews(200);
const stored = async (name) => String(Buffer.from(await ui.local.services.store.get(`uploads/${dataset}/${name}`)));
const stars = () => ui.page.locator('.ratings .stars');

test('a file that is dropped before a name, and beside the zone, starts a dataset, unless the name has just gone', async () => {
  await see('Start your first dataset');
  const rows = [...reviews, { text: 'No stars.' }].map((review) => ({ ...review, [MARKUP]: 'x' }));
  await ui.drop('reviews.jsonl', jsonLines(rows));
  await button('Remove reviews.jsonl').waitFor();
  expect(await field('Name').inputValue()).toBe('reviews');
  expect(await ui.violations()).toEqual([]);

  await ui.client.createDataset('reviews');
  await button('Start').click();
  await see('There is a dataset "reviews" already');
  expect((await ui.client.getDataset('reviews')).files).toEqual([]);
  await field('Name').fill(dataset);
  await miss('already');
  await button('Start').click();
  await region('What to fix first').waitFor();
});

test('the training files page shows the run and how the file was read', async () => {
  await open('Training files');
  await see('went live');
  expect(
    await region(/^Training run/)
      .locator('.badges')
      .innerText(),
  ).toMatch(/✓ Rooms\s+✓ Service/);
  expect(await region('How it was read').innerText()).toMatch(/Rows\s+201\s+Reviews used\s+200.*1 row.*row 201/s);
  await see('<img src=x', region('Columns'));
  expect(await ui.violations()).toEqual([]);
});

test('Try it announces its ratings, keeps markup as text, and keeps the text over a visit to Models', async () => {
  await open('Try it');
  const text = `😀 The room was superb ${MARKUP} and wonderful.`;
  await field('Review text').fill(text);
  await ui.page.getByRole('status').getByText('Rooms: 5 out of 5.').waitFor();
  expect(await region('Not mentioned').getByRole('heading', { level: 3 }).allInnerTexts()).toEqual(['Service']);
  expect((await ui.page.locator('.evidence').textContent()).replace('+\u00a0Rooms ', '')).toBe(text);
  expect(await ui.focused()).toBe('Review text');
  expect(await ui.violations()).toEqual([]);

  await open('Models');
  await see('Gain over guessing');
  await open('Try it');
  expect(await field('Review text').inputValue()).toBe(text);
});

test('all of eight sentences on one facet are marked', async () => {
  const praise = ['superb', 'wonderful', 'perfect', 'good', 'pleasant', 'nice', 'really superb'];
  await field('Review text').fill([...praise, 'poor'].map((word) => `The room was ${word}.`).join(' '));
  await see('The room was poor.', ui.page.locator('mark.bad'));
  expect(await ui.page.locator('mark').count()).toBe(8);
});

test('no stars are shown for a text whose rating hangs or fails', async () => {
  const hung = ui.page.waitForRequest('**/rate');
  await ui.page.route('**/rate', () => {});
  await field('Review text').fill('The room was awful.');
  await hung;
  expect(await stars().count()).toBe(0);
  await ui.page.route('**/rate', (route) => route.abort());
  await field('Review text').fill('The room was horrible.');
  await see('Could not reach');
  expect(await stars().count()).toBe(0);
  await ui.page.unrouteAll({ behavior: 'ignoreErrors' });
  await region('Mentioned').getByRole('img', { name: '1 out of 5' }).waitFor();
  await miss('Could not reach');
});

test('on a phone the stars are on the first screen', async () => {
  await ui.page.setViewportSize(PHONE);
  const { y, height } = await stars().first().boundingBox();
  expect(y + height).toBeLessThan(PHONE.height);
});

test('a refused file is marked, and the error is about it and on the step that reads files', async () => {
  await ui.train(dataset, { 'a-old.csv': 'x,y\n1,2\n' });
  await open('Training files');
  await ui.choose(fileOf('z-new.csv', 'p,q\n3,4\n'));
  await see(/failed\. z-new\.csv/);
  await see('not used', region('Files').getByRole('row', { name: /z-new/ }));
  expect(await region('Files').getByText('not used').count()).toBe(2);
  expect(await ui.page.locator('.step.bad').innerText()).toBe('Read the files');
});

test('two files whose names are taken are both named, and overwritten only on request', async () => {
  const files = [fileOf('a-old.csv', 'x,y\n5,6\n'), fileOf('z-new.csv', 'p,q\n7,8\n')];
  await ui.choose(...files);
  await see('another a-old.csv and another z-new.csv');
  expect(await stored('a-old.csv')).toContain('1,2');
  await button('Overwrite').click();
  await expect
    .poll(() => Promise.all(files.map(({ name }) => stored(name))), PATIENTLY)
    .toEqual(['x,y\n5,6\n', 'p,q\n7,8\n']);
  await miss('another a-old.csv');
});

test('a replaced file can be restored, and removing one leaves the focus in its section', async () => {
  await button(/^Restore a-old/).click();
  await expect.poll(() => stored('a-old.csv'), PATIENTLY).toContain('1,2');
  for (const name of ['a-old.csv', 'z-new.csv']) {
    await button(`Remove ${name}`).click();
    await button('Remove', ui.dialog()).click();
    await button(`Remove ${name}`).waitFor({ state: 'detached' });
    expect(await ui.focused()).toBe('Files');
  }
  await ui.local.settled(dataset);
});

test('Models says whether a version is good enough, beside one that is not', async () => {
  const { liveVersion, latestRun } = await ui.train(dataset, { 'reviews.jsonl': jsonLines(shuffled(reviews)) });
  await ui.go({ page: 'models', dataset, version: latestRun.id, base: liveVersion });
  await see('Not good enough to rely on', region(`Version ${latestRun.id}`));
  await see('Good enough to rely on', region(`Version ${liveVersion}`));
  await see(/The weakest facet is (Rooms|Service), which is \d+% better than guessing/);
  await see(/Rooms\s*\d+% better than guessing/, region(`Gain over guessing, version ${liveVersion}`));
  expect(await ui.violations()).toEqual([]);
});

test('a double click on Roll back names the version first, and goes back one', async () => {
  const { liveVersion, latestRun } = await ui.local.settled(dataset);
  await button(`Make live: version ${latestRun.id}`).click();
  await button(`Make live: version ${liveVersion}`).waitFor();
  await button('Roll back').dblclick();
  await see(`Go back to version ${liveVersion}?`, ui.dialog());
  expect((await ui.client.getDataset(dataset)).liveVersion).toBe(latestRun.id);
  await button(`Use version ${liveVersion}`).dblclick();
  await button(`Make live: version ${latestRun.id}`).waitFor();
  expect((await ui.client.getDataset(dataset)).liveVersion).toBe(liveVersion);
  await expect(ui.client.rollBack(dataset, latestRun.id)).rejects.toMatchObject({ code: 'conflict' });
});

test('after a background request fails, the page catches up by itself', async () => {
  await ui.page.route(`**/datasets/${encodeURIComponent(dataset)}`, (route) => route.abort(), { times: 1 });
  await open('Try it');
  await see('Could not reach');
  const { liveVersion } = await ui.client.promote(dataset, (await ui.client.getDataset(dataset)).latestRun.id);
  await see(`with version ${liveVersion}, the live model`);
  await miss('Could not reach');
});

test('a file of 80 columns and a long name shows the columns in use first, and its button', async () => {
  const spare = Array.from({ length: 77 }, (_, at) => `field ${at}`);
  const lines = reviews.map(({ text, ratings }, row) => [
    ...spare.map((_, at) => `x${row}y${at}`),
    text,
    ratings.rooms,
    ratings.service,
  ]);
  const name = `${'export_'.repeat(25)}.csv`;
  await ui.train('wide', { [name]: [[...spare, 'text', 'rooms', 'service'], ...lines].join('\n') });
  await ui.go({ page: 'datasets', dataset: 'wide' });
  await button('Show all 80').waitFor();
  expect((await region('Columns').getByRole('rowheader').allInnerTexts()).slice(0, 3)).toEqual([
    'text',
    'rooms',
    'service',
  ]);
  expect(await ui.page.evaluate(() => document.body.scrollHeight)).toBeLessThan(1600);
  const [card, remove] = [await region('Files').boundingBox(), await button(`Remove ${name}`).boundingBox()];
  expect(remove.x + remove.width).toBeLessThan(card.x + card.width);
});

test("settings change a column's role, a facet, its keywords and the recipe, and keep what the file had", async () => {
  await ui.train('wide', { 'facetrate.json': '{"language": "en"}' });
  await open('Settings');
  await field('Role of field 0').selectOption('item');
  await see('x0y0', region('Preview'));
  await field('Service').uncheck();
  await field('Add a facet by name').fill('stay');
  await ui.page.keyboard.press('Enter');
  await ui.page.getByText('Keywords of Stay').click();
  await ui.page.getByLabel('More keywords for Stay').pressSequentially('there, visit');
  await ui.page.getByRole('radio', { name: /^bayes/ }).check();
  await ui.page.getByRole('radio', { name: /^stacked/ }).check();
  await ui.drop('facetrate.json', '{"keywords": {"add": {"rooms": ["suite"]}}}');
  await expect.poll(() => ui.page.locator('pre').textContent(), PATIENTLY).toContain('suite');
  expect(await ui.violations()).toEqual([]);
  await button('Save and retrain').click();
  await miss('not saved yet');

  const { liveVersion, latestRun } = await ui.local.settled('wide');
  expect(latestRun).toMatchObject({ version: liveVersion, facets: [{ name: 'rooms' }, { name: 'stay' }] });
  expect(JSON.parse(await ui.download(button('Download')))).toMatchObject({
    language: 'en',
    item: 'field 0',
    ignore: ['service'],
    recipe: 'stacked',
    facets: { stay: { unrated: true } },
    keywords: { add: { stay: ['there', 'visit'], rooms: ['suite'] } },
  });
});

test('a second facetrate.json says what it would undo', async () => {
  await open('Training files');
  await ui.choose(fileOf('facetrate.json', '{"language": "en"}'));
  await see(/would undo.*"item".*"keywords"/);
  await button('Cancel').click();
});

test('a dataset is deleted once its name is typed, and a link to it then offers a way on', async () => {
  await open('Settings');
  await button('Delete dataset').click();
  await field('Type wide to confirm').fill('wide');
  await button('Delete', ui.dialog()).click();
  await ui.page.waitForURL((url) => !url.hash.includes('wide'));
  await ui.go({ page: 'models', dataset: 'wide' });
  await see('There is no dataset "wide" here');
  await link(`Open ${dataset}`).click();
  await ui.page.getByRole('heading', { name: 'Overview' }).waitFor();
});

test('a dataset that has only its config is listed, and asks for reviews', async () => {
  await ui.local.upload('uploads/early/facetrate.json', '{}');
  await expect
    .poll(async () => (await ui.client.listDatasets()).datasets.map(({ name }) => name), PATIENTLY)
    .toContain('early');
  await ui.page.reload();
  await field('Dataset').selectOption('early');
  await see('Drop reviews here');
});

test('the API reference is a page that needs no key', async () => {
  await link('API reference').click();
  await ui.page.getByText('Rate reviews on every facet').click();
  await see('Rate as if every point of a scale were equally common.');
  expect(await ui.violations()).toEqual([]);
});

test('signing out signs out the other tab, and Back does not sign in again', async () => {
  const other = await ui.newTab();
  await ui.page.goto(`${ui.local.url}/?again`);
  await button('Sign out').click();
  await Promise.all([ui.page, other].map((tab) => tab.getByLabel('Key').waitFor()));
  await ui.page.goBack();
  await ui.page.getByRole('button', { name: 'Sign out' }).waitFor({ state: 'detached' });
  for (const tab of [ui.page, other])
    expect(await tab.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain('fr_');
  await other.close();

  await ui.go({});
  await field('Key').fill('wrong “key”');
  await ui.page.keyboard.press('Enter');
  await see('That key is not known here');
  expect(await ui.violations()).toEqual([]);
});

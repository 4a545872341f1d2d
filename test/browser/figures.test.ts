/** The overview, rankings, batches and corrections. The tests are one story, in order. */
import { expect, test } from 'vitest';
import { batchesOf } from '../../shared/storage/batch-record.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { fileOf, MARKUP, PATIENTLY, PHONE, useConsole } from './console.ts';

const ui = useConsole();
const { region, button, link, field, see, miss, open } = ui;
const dataset = 'inns';
const INNS = ['Harbour Inn', 'Marktplatzgasthof', MARKUP, '=Seaside'];
const drawer = () => ui.dialog();
const meanOf = async (facet) =>
  (await ui.client.insights(dataset).ask('scorecard')).facets.find(({ name }) => name === facet).mean;

/** A year of reviews with one column of stars. In its last month, the first inn's rooms go wrong. */
const year = [
  ...makeReviews(360).map(({ text, ratings }, at) => ({
    hotel: INNS[at % 4],
    date: `2025-${String(1 + Math.floor(at / 30)).padStart(2, '0')}-15`,
    trip_type: at % 3 ? 'Family' : 'Business',
    stars: Math.round((3 * ratings.rooms + ratings.service) / 4),
    text: at % 5 ? text : `${text} ${['The parking was awful.', 'Parking is terrible and expensive.'][at % 2]}`,
  })),
  ...Array.from({ length: 90 }, (_, at) => ({
    hotel: INNS[0],
    date: '2025-12-20',
    trip_type: 'Family',
    stars: 1,
    text: `The room was disgusting. The staff were average. We were there on visit ${at}.`,
  })),
];

test('a file with one column of stars leads to facets and to what to fix first, on one page', async () => {
  await ui.choose(fileOf('inns.jsonl', jsonLines(year)));
  await button('Start').click();
  const picker = region('What should be rated?');
  await picker.getByRole('checkbox').first().waitFor();
  expect(await ui.violations()).toEqual([]);
  for (const box of await picker.getByRole('checkbox').all()) await box.uncheck();
  await picker.getByRole('checkbox', { name: /^Rooms/ }).check();
  await field('Others, with commas between').fill('service');
  await button('Rate 2 facets').click();
  await see(/^Rooms\s*\+\d\.\d\d stars/, region('What to fix first').getByRole('listitem').first());
  expect(ui.page.url()).toMatch(/page=overview&dataset=inns$/);
});

test('the overview shows what changed and the new themes', async () => {
  await see(/Harbour Inn, Rooms\s*▼ down/, region('What changed'));
  await see('Parking', region('New themes'));
  expect(await ui.violations()).toEqual([]);
});

test('a figure opens its reviews, a quote its whole review, and the focus comes back', async () => {
  const complaints = link(/complaints$/, region('What to fix first')).first();
  const words = await complaints.innerText();
  await complaints.click();
  await see(words.replace('complaints', 'reviews'), drawer());
  expect(await ui.violations()).toEqual([]);
  await ui.page.keyboard.press('Escape');
  await drawer().waitFor({ state: 'detached' });
  expect(await ui.focused()).toBe(words);

  await region('What changed').locator('blockquote a').first().click();
  await see('We were there on', drawer());
  expect(await drawer().locator('.review').count()).toBe(1);
  await ui.page.goBack();
  await drawer().waitFor({ state: 'detached' });
});

test("a chart's values are reached by keyboard, and its colours follow the theme", async () => {
  await link(/^Dec 2025: \d\.\d\d, from 120 reviews$/).focus();
  await ui.page.keyboard.press('ArrowLeft');
  expect(await ui.focused()).toMatch(/^Nov 2025: /);
  const labelColour = () =>
    ui.page
      .locator('.chart .tick')
      .first()
      .evaluate((tick) => getComputedStyle(tick, '::before').color);
  const light = await labelColour();
  await ui.page.emulateMedia({ colorScheme: 'dark' });
  expect(await labelColour()).not.toBe(light);
  expect(await ui.violations()).toEqual([]);
  await ui.page.emulateMedia({ colorScheme: 'light' });
});

test('filters narrow the figures, and live in the address', async () => {
  await field('Item').fill('harb');
  await ui.page.keyboard.press('Enter');
  await link('180 reviews').waitFor();
  await field('Trip type').selectOption('Business');
  await link('30 reviews').waitFor();
  await field('From').fill('2025-07-01');
  await link('15 reviews').waitFor();
  await ui.page.reload();
  await link('15 reviews').waitFor();
  await button('Remove Harbour Inn').click();
  await link('60 reviews').waitFor();
});

test('items are compared side by side, and the table downloads as CSV', async () => {
  await ui.go({ page: 'ranking', dataset });
  await field('Compare Harbour Inn').check();
  await field('Compare =Seaside').check();
  expect(await ui.violations()).toEqual([]);
  await link('Compare 2 items').click();
  await see('clearly worst', region('Side by side').getByRole('row', { name: /^Rooms/ }));
  expect(await region('Side by side').getByRole('columnheader').allInnerTexts()).toEqual([
    'Facet',
    'Harbour Inn',
    '=Seaside',
  ]);
  const csv = await ui.download(button('Download comparison as CSV'));
  expect(csv).toMatch(/^\ufeffgroup,facet,reviews,mean,/);
  expect(csv).toContain(`"'=Seaside",rooms,90,`);
});

test('a correction shows in the figures at once, starts no run, and can be listed and undone', async () => {
  const [before, { latestRun }] = [await meanOf('rooms'), await ui.local.settled(dataset)];
  await ui.go({ page: 'reviews', dataset, facet: 'rooms', says: 'complaint', search: 'visit' });
  await see('90 reviews');
  await button('Correct this').first().click();
  await button('5', ui.page.getByRole('group', { name: 'Rating for Rooms' })).click();
  await see('Rooms 5, corrected');
  expect(await ui.violations()).toEqual([]);
  expect(await meanOf('rooms')).toBeGreaterThan(before);
  await button('Not about Rooms').click();
  await see('89 reviews');

  await open('Corrections');
  await see('yet to learn from 1 rating');
  expect(await ui.violations()).toEqual([]);
  await button('Undo').first().click();
  await region('1 correction').getByRole('button', { name: 'Undo' }).click();
  await see('No corrections yet');
  expect(await meanOf('rooms')).toBe(before);
  expect(await ui.client.getDataset(dataset)).toMatchObject({ pending: false, latestRun: { id: latestRun.id } });
});

test('a sample is rated by keyboard with no prediction in sight, and the next report is measured on it', async () => {
  await ui.go({ page: 'models', dataset });
  await link('Rate a sample yourself').click();
  await see('How does this review rate Rooms?');
  expect(await ui.page.locator('main').locator('.good, .bad, .stars').count()).toBe(0);
  expect(await ui.violations()).toEqual([]);
  await ui.page.keyboard.type('3un');
  const words = [
    'awful|disgusting|horrible',
    'poor|disappointing|weak',
    'average|acceptable|ordinary',
    'good|pleasant|nice',
    'superb|wonderful|perfect',
  ];
  for (let count = 0; count < 14; count++) {
    await see(`${count} rated`);
    const text = await ui.page.locator('.evidence').innerText();
    await ui.page.keyboard.press(String(1 + words.findIndex((word) => new RegExp(`room was (${word})`).test(text))));
  }
  await expect.poll(async () => (await ui.client.listCorrections(dataset)).untrained, PATIENTLY).toBe(14);
  await button('Retrain').click();
  await button('Training…').waitFor();
  await ui.go({ page: 'models', dataset, version: (await ui.local.settled(dataset)).latestRun.id });
  await see(/Rooms.*on 14 reviews/s, region('Gain over guessing'));
});

test('leaving the page during a slow upload is not undone when it ends', async () => {
  const rows = makeReviews(1000, 2).map(({ text }, at) => ({ hotel: `Lodge ${at}`, text }));
  const lone = { hotel: 'Lone Star', text: 'The room was perfect. The staff were superb.' };
  const dump = Array.from({ length: 20 }, (_, at) => ({
    hotel: 'The Dump',
    text: `The room was awful on night ${at}. The staff were horrible.`,
  }));
  await open('Batches');
  const held = [];
  await ui.page.route('**/*', (route) => (route.request().method() === 'PUT' ? held.push(route) : route.fallback()));
  await ui.choose(fileOf('lodges.jsonl', jsonLines([...rows, lone, ...dump])));
  await see('Uploading lodges.jsonl');
  await open('Models');
  await expect.poll(() => held, PATIENTLY).toHaveLength(1);
  await held[0].continue();
  await miss('Uploading lodges.jsonl');
  expect(ui.page.url()).toContain('page=models');
});

test("a ranking's second page has an address, and Back returns to it", async () => {
  await open('Batches');
  await see('1 to 25 of 1,002');
  await button('Next').click();
  await see('26 to 50 of 1,002');
  expect(await ui.focused()).toBe('Next');
  await ui.page.reload();
  await see('26 to 50 of 1,002');
  await link(/^Lodge/)
    .first()
    .click();
  await region('Ratings').waitFor();
  expect(await ui.violations()).toEqual([]);
  await ui.page.goBack();
  await see('26 to 50 of 1,002');
  expect((await ui.download(button('Download ratings'))).trim().split('\n')).toHaveLength(1021);
});

test('one item among a thousand is found by name, and the worst are those with reviews to show it', async () => {
  await field('Find by name').fill('lone');
  await link('Lone Star').waitFor();
  expect(await region('Ranking').getByRole('rowheader').count()).toBe(1);
  await field('Find by name').fill('');
  await see('1 to 25 of 1,002');
  await field('Order').selectOption('worst');
  await see('The Dump', region('Ranking').getByRole('rowheader').first());
});

test('a file in another language gets that reason, wherever it is dropped', async () => {
  await open('Models');
  const text = 'La chambre était très sale et le personnel de cet hôtel ne nous a jamais aidés pendant notre séjour.';
  await ui.drop('french.jsonl', jsonLines([{ hotel: 'Le Port', text }]));
  await button('Add', ui.dialog()).click();
  await open('Batches');
  await see('The text is in French');
  expect(await ui.page.getByText('names no items').count()).toBe(0);
});

test('a link opens a batch older than the latest 50, and a mistyped one says so', async () => {
  const { registry } = ui.local.services;
  const [oldest, , newest] = await registry.list(batchesOf(dataset));
  const copies = Array.from({ length: 50 }, (_, at) => `${newest.id.split('-')[0]}-z${at}`);
  for (const id of copies) await registry.put(batchesOf(dataset), id, { ...newest, id });
  await ui.go({ page: 'scorecards', dataset, batch: oldest.id });
  await ui.page.reload();
  await region('inns.jsonl').waitFor();
  await ui.go({ page: 'scorecards', dataset, batch: `${oldest.id}x` });
  await see('There is no such batch');
});

test('on a phone no page is too wide, no table hides a column, and names are whole', async () => {
  await ui.page.setViewportSize(PHONE);
  for (const page of ['overview', 'reviews', 'compare', 'datasets', 'models', 'corrections', 'settings', 'ranking']) {
    await ui.go({ page, dataset, search: page === 'ranking' ? 'markt' : '' });
    await ui.page.locator('main .card').first().waitFor();
    await ui.page.locator('.loading').first().waitFor({ state: 'detached' });
    const hidden = await ui.page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('.scrolls:has(.folding)')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    );
    expect(Math.max(...hidden), page).toBe(0);
  }
  expect((await link('Marktplatzgasthof').boundingBox()).height).toBeLessThan(30);
  await button('Menu').click();
  expect(await ui.violations()).toEqual([]);
});

test('a read key that is made in Settings sees figures and reviews, and no way to change them', async () => {
  await ui.client.createDataset('another');
  await ui.go({ page: 'settings', dataset });
  await field('For whom').fill('Front desk');
  await button('Make a key').click();
  const guest = await ui.newTab(await region('Share').locator('code').innerText(), await ui.browser.newContext());
  await guest.getByRole('region', { name: 'What to fix first' }).getByRole('link').first().click();
  await guest.getByRole('dialog').locator('.review').first().waitFor();
  expect(await guest.getByLabel('Dataset').locator('option').allTextContents()).toEqual([dataset]);
  for (const [page, heading] of [
    ['reviews', 'Search'],
    ['models', 'Versions'],
    ['datasets', 'Files'],
    ['settings', 'Recipe'],
  ]) {
    await guest.goto(`${ui.local.url}/#page=${page}`);
    await guest.getByRole('region', { name: heading, exact: true }).waitFor();
    expect(
      await guest.getByRole('button', { name: /^(Correct|Roll back|Make|Remove|Retrain|Delete|Save)/ }).count(),
      page,
    ).toBe(0);
  }
});

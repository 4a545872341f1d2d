/** Whether `changes` keeps quiet when nothing changed, and finds a change that is planted. */

import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model, Result } from '../../shared/index.ts';
import { type FoundChange, findChanges } from '../../shared/insights/questions/changes.ts';
import { PERIODS, type Period } from '../../shared/insights/schemas/questions.ts';
import { ReviewStore } from '../../shared/insights/store/review-store.ts';
import { encodeStoreFile } from '../../shared/insights/store/store-file.ts';
import { keyOf } from '../../shared/reviews/text-key.ts';
import type { Review } from '../data.ts';
import { byItem } from './asking.ts';

const RUNS = 10;
const PLANTED = 30;

/** The texts are rated once, since no run changes them. */
type Rated = Review & { result: Result };

const shuffled = <Entry>(entries: Entry[], seed: number): Entry[] =>
  entries
    .map((entry, at) => ({ entry, order: keyOf(`${seed} ${at}`) }))
    .sort((a, b) => a.order - b.order)
    .map(({ entry }) => entry);

/** One hotel's reviews of its last year give way to some from other hotels that rate cleanliness 2 or less. */
function plant(reviews: Rated[], item: string, seed: number): Rated[] {
  const last = reviews.reduce(
    (latest, { item: other, date = '' }) => (other === item && date > latest ? date : latest),
    '',
  );
  const dirty = shuffled(
    reviews.filter((review) => review.item !== item && review.ratings.cleanliness <= 2),
    seed,
  );
  const kept = reviews.filter((review) => review.item !== item || review.date?.slice(0, 4) !== last.slice(0, 4));
  return [...kept, ...dirty.slice(0, PLANTED).map((review) => ({ ...review, item, date: last }))];
}

async function changesIn(model: Model, reviews: Rated[], periods: readonly Period[]): Promise<FoundChange[][]> {
  const rows = reviews.map(({ item, date }, row) => ({ key: row, row, item, date, text: '', given: [], cells: [] }));
  const store = new ReviewStore();
  await store.add(
    'all',
    encodeStoreFile(
      rows,
      reviews.map(({ result }) => result),
      { model, batch: 'all' },
    ),
  );
  await store.show(['all']);
  const found: FoundChange[][] = [];
  for (const period of periods) found.push((await findChanges(store, period)).found);
  await store.close();
  return found;
}

export async function changesTable(model: Model, unrated: Review[]): Promise<string> {
  const results = await model.rate(unrated.map(({ text }) => ({ text })));
  const reviews = unrated.map((review, at) => ({ ...review, result: results[at] }));
  const quiet = PERIODS.map(() => 0);
  const first = { hotel: 0, facet: 0 };
  const hotels = shuffled(
    [...byItem(reviews)].filter(([, own]) => own.length >= 100),
    0,
  ).slice(0, RUNS);
  for (const [run, [item]] of hotels.entries()) {
    const dates = shuffled(
      reviews.map(({ date }) => date),
      run,
    );
    const byChance = await changesIn(
      model,
      reviews.map((review, at) => ({ ...review, date: dates[at] })),
      PERIODS,
    );
    for (const [at, found] of byChance.entries()) quiet[at] += Number(found.length === 0);
    const [[top]] = await changesIn(model, plant(reviews, item, run), ['year']);
    first.hotel += Number(top?.item === item);
    first.facet += Number(top?.item === item && top.facet === 'cleanliness');
  }
  return markdownTable(
    ['Changes', `Of ${hotels.length} runs`],
    [
      ...PERIODS.map((period, at) => [`Dates shuffled: nothing is reported, by ${period}`, String(quiet[at])]),
      ["A hotel's last year replaced: that hotel comes first", String(first.hotel)],
      ['And the facet is cleanliness', String(first.facet)],
    ],
  );
}

/** Whether `changes` keeps quiet when nothing changed, and finds a change that is planted. */
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import { PERIODS } from '../../shared/insights/schemas/questions.ts';
import { keyOf } from '../../shared/reviews/text-key.ts';
import { byItem, type DatedReview, withoutRatings } from './asking.ts';

const RUNS = 10;
const PLANTED = 30;

const shuffled = <Entry>(entries: Entry[], seed: number): Entry[] =>
  entries
    .map((entry, at) => ({ entry, order: keyOf(`${seed} ${at}`) }))
    .sort((a, b) => a.order - b.order)
    .map(({ entry }) => entry);

/** One hotel's reviews of its last year give way to some from other hotels that rate cleanliness 2 or less. */
function plant(reviews: DatedReview[], item: string, seed: number): DatedReview[] {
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

export async function changesTable(scratch: string, model: Model, reviews: DatedReview[]): Promise<string> {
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
    await withoutRatings(
      scratch,
      model,
      reviews.map((review, at) => ({ ...review, date: dates[at] })),
      async (insights) => {
        for (const [at, period] of PERIODS.entries())
          quiet[at] += Number((await insights.ask('changes', { period })).total === 0);
      },
    );
    const {
      changes: [top],
    } = await withoutRatings(scratch, model, plant(reviews, item, run), (insights) =>
      insights.ask('changes', { period: 'year', limit: 1 }),
    );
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

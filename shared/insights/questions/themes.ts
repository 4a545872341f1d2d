import { LRUCache } from 'lru-cache';
import { addTo } from '../../reviews/tally.ts';
import { CLEAR_SENTIMENT, rounded } from '../figures.ts';
import { conditionOf } from '../filter.ts';
import { describePeriod, periodNumber } from '../periods.ts';
import { LONGEST_PASSAGE, type SampledReview } from '../quotes/sample.ts';
import { chooseSnippets } from '../quotes/snippets.ts';
import type { Opinion } from '../quotes/subject-opinions.ts';
import type { Theme, Themes } from '../schemas/findings.ts';
import type { ParsedQuery, Period } from '../schemas/questions.ts';
import type { ReviewStore } from '../store/review-store.ts';
import { isAmong, sql } from '../store/sql.ts';

/** Up to these, every review is counted. Past them, those with the lowest keys, which are a random sample. */
const SAMPLE_SIZE = 20_000;
const SAMPLE_CHARACTERS = 30_000_000;
const TREND_PERIODS = 24;
const KEPT_ANSWERS = 20;

type Sampled = Omit<SampledReview, 'passages'> & { text: string; period?: number };

async function readSample(store: ReviewStore, query: ParsedQuery<'themes'>): Promise<Sampled[]> {
  const chosen = await store.all<{ place: number }>(sql`
    SELECT place FROM reviews WHERE is_read AND ${await conditionOf(store, query)} ORDER BY review_key LIMIT ${SAMPLE_SIZE}`);
  if (chosen.length === 0) return [];
  const places = chosen.map(({ place }) => place);
  await store.loadTexts(places);
  return store.all(sql`
    SELECT review_key AS key, file_row AS row, id, text, ${periodNumber(query.period)} AS period
    FROM reviews JOIN texts USING (place) WHERE ${isAmong(sql`place`, places)}
    QUALIFY sum(strlen(text)) OVER (ORDER BY review_key) <= ${SAMPLE_CHARACTERS} ORDER BY review_key`);
}

function countByPeriod(reviews: Sampled[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { period } of reviews) if (period !== undefined) addTo(counts, period);
  return counts;
}

function describe(
  sample: Sampled[],
  opinions: Map<number, Opinion>,
  period: Period,
): Omit<Theme, 'name' | 'terms' | 'setting'> {
  const shareWith = (sign: number): number =>
    rounded(
      [...opinions.values()].filter(({ sentiment }) => sign * sentiment >= CLEAR_SENTIMENT).length / opinions.size,
    );
  const own = countByPeriod([...opinions.keys()].map((review) => sample[review]));
  const trend = [...countByPeriod(sample)]
    .sort(([a], [b]) => a - b)
    .slice(-TREND_PERIODS)
    .map(([number, all]) => {
      const reviews = own.get(number) ?? 0;
      return { period: describePeriod(period, number).name, reviews, share: rounded(reviews / all) };
    });
  const quotable = [...opinions]
    .sort(([a], [b]) => a - b)
    .flatMap(([review, { sentence: text, sentiment }]): SampledReview[] =>
      text.length > LONGEST_PASSAGE
        ? []
        : [{ ...sample[review], passages: [{ text, facets: [0], sentiments: [rounded(sentiment)] }] }],
    );
  const [{ negative, positive }] = chooseSnippets(quotable, 1);
  const counts = { reviews: opinions.size, share: rounded(opinions.size / sample.length) };
  return { ...counts, praise: shareWith(1), complaints: shareWith(-1), trend, quotes: [...negative, ...positive] };
}

/** The search of `facetrate facets`, less the facets that exist. */
async function findThemes(store: ReviewStore, query: ParsedQuery<'themes'>): Promise<Themes> {
  // These hold the word lists of every language, which no other question needs.
  const [{ subjectsIn }, { corporaOf, mentionsOfEach }, { TextSample }, { settingsFor }, { opinionsIn }] =
    await Promise.all([
      import('../../subjects/search.ts'),
      import('../../subjects/corpus.ts'),
      import('../../subjects/sample.ts'),
      import('../../subjects/settings.ts'),
      import('../quotes/subject-opinions.ts'),
    ]);
  const sample = await readSample(store, query);
  // Subjects are searched for in some of the reviews, and then counted in all. Each review is scanned once.
  const { sampled, rest } = TextSample.divide(sample.map(({ text }) => text));
  const searched = await corporaOf(sampled);
  const { facets: subjects } = subjectsIn(searched, { facets: store.facets, limit: query.limit });
  const others = await corporaOf(
    rest,
    searched.map(({ code }) => code),
  );
  const mentionsOf = mentionsOfEach([...searched, ...others], () => subjects.map(({ keywords }) => keywords));
  const found = subjects.map((subject, at) => ({
    name: subject.name,
    terms: subject.keywords,
    ...describe(sample, opinionsIn(mentionsOf(at)), query.period),
    setting: { ...settingsFor([subject]) },
  }));
  return { sampled: sample.length, themes: found.sort((a, b) => b.reviews - a.reviews) };
}

/** Finding themes takes seconds, and the console asks at each visit. So answers last until the store's files change. */
const answers = new WeakMap<ReviewStore['shown'], LRUCache<string, Themes>>();

export async function themes(store: ReviewStore, query: ParsedQuery<'themes'>): Promise<Themes> {
  const known = answers.get(store.shown) ?? new LRUCache<string, Themes>({ max: KEPT_ANSWERS });
  answers.set(store.shown, known);
  const key = JSON.stringify(query);
  const found = known.get(key) ?? (await findThemes(store, query));
  known.set(key, found);
  return structuredClone(found);
}

import { FacetrateError } from '../errors.ts';
import { breakdown } from './questions/breakdown.ts';
import { changes } from './questions/changes.ts';
import { drivers } from './questions/drivers.ts';
import { ranking } from './questions/ranking.ts';
import { reviews } from './questions/reviews.ts';
import { scorecard, scorecards } from './questions/scorecard.ts';
import { summary } from './questions/summary.ts';
import { themes } from './questions/themes.ts';
import { type Answer, type ParsedQuery, QUESTIONS, type Query, type Question } from './schemas/questions.ts';
import type { ReviewStore } from './store/review-store.ts';

const ANSWERS: { [Name in Question]: (store: ReviewStore, query: ParsedQuery<Name>) => Promise<Answer<Name>> } = {
  summary,
  scorecard,
  scorecards,
  ranking,
  breakdown,
  changes,
  drivers,
  themes,
  reviews,
};

export async function answer<Name extends Question>(
  store: ReviewStore,
  question: Name,
  query?: Query<Name>,
): Promise<Answer<Name>> {
  if (!Object.hasOwn(QUESTIONS, question)) {
    throw new FacetrateError('bad-request', `The questions are: ${Object.keys(QUESTIONS).join(', ')}.`);
  }
  const { data, error } = QUESTIONS[question].query.safeParse(query ?? {});
  if (error) {
    const [{ path, message }] = error.issues;
    throw new FacetrateError('bad-request', `${String(path[0] ?? 'The query')}: ${message}.`);
  }
  return ANSWERS[question](store, data as ParsedQuery<Name>);
}

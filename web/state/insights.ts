import type { Answer, Filter, Query, Question } from '../../shared/insights/schemas/questions.ts';
import { type Loading, useLoading } from './loading.ts';
import { linkTo, type Place } from './place.ts';
import { client } from './session.ts';

export const filterOf = ({ items, segments, from, to }: Place): Filter => ({
  item: items,
  segment: segments,
  from,
  to,
});

/** Asks the store about the reviews that the place's filters leave. */
export function useAnswer<Name extends Question>(
  place: Place,
  question: Name,
  query?: Query<Name>,
): Loading<Answer<Name>> {
  const whole = { ...filterOf(place), ...query } as Query<Name>;
  return useLoading(() => client.insights(place.dataset as string).ask(question, whole), [question, whole]);
}

/** The reviews that are open over the page. */
export type Opened = Query<'reviews'> & { title: string };

/** The address that opens the reviews behind a figure. They keep to the place's filters, unless `query` has its own. */
export const reviewsLink = (place: Place, title: string, query: Query<'reviews'> = {}): string =>
  linkTo({ ...place, open: JSON.stringify({ title, ...filterOf(place), ...query }) });

export const reviewLink = (place: Place, key: number): string =>
  linkTo({ ...place, open: JSON.stringify({ title: 'The whole review', key }) });

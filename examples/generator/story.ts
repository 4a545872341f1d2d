/** What happens to the unrated hotels over time, for `changes`, `themes` and `scorecard --by` to find. */
import { phrase, readPhrases } from './phrases.ts';
import type { Random } from './random.ts';
import { FACETS, type Hotel, writeReview } from './reviews.ts';

const [FIRST_DAY, LAST_DAY] = [Date.UTC(2025, 6, 1), Date.UTC(2026, 11, 31)];
const TRAVELLERS = ['Business', 'Couple', 'Couple', 'Family'];
const [PARKING, BREAKFAST] = ['parking', 'breakfast'].map(readPhrases);

/** `progress` is how far through the eighteen months the stay is, from 0 to 1. */
export function writeStay(
  hotel: Hotel,
  progress: number,
  random: Random,
): Record<'date' | 'traveller' | 'text', string> & { stars: unknown } {
  const date = new Date(FIRST_DAY + progress * (LAST_DAY - FIRST_DAY)).toISOString().slice(0, 10);
  const traveller = random.pick(TRAVELLERS);
  // Figment House stops cleaning in October, and those who come to work find the wifi and desks poor everywhere.
  const isDirty = hotel.name === 'Figment House' && date >= '2026-10-01';
  const falls: Record<string, number> = {
    cleanliness: isDirty ? 2.6 : 0,
    business: traveller === 'Business' ? 1.3 : 0,
  };
  const strengths = FACETS.map(({ name }, at) => hotel.strengths[at] - (falls[name] ?? 0));
  const { text, ratings } = writeReview({ ...hotel, strengths }, random);

  // No facet covers these two. Parking gets worse, and breakfast stays good.
  const remarks = [
    random.chance(0.04 + 0.3 * progress ** 2) && phrase(PARKING, random.pick([2, 2, 2, 4]), new Set(), random),
    random.chance(0.2) && phrase(BREAKFAST, random.pick([2, 4, 4, 4]), new Set(), random),
  ];
  return { date, traveller, text: [text, ...remarks.filter(Boolean)].join(' '), stars: ratings[0] };
}

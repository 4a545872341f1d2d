import type { ColumnSettings } from '../config/column-settings.ts';
import { squash } from './headers.ts';

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFC')
    .replace(/WiFi/g, 'Wifi')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const AFFIXES = wordSet('rating ratings score scores stars subrating subratings');
const GROUPS = wordSet('aspects facets');
/** These rule a column out even beside "rating", as in `rating_count` or the item's `average_score`. */
const NEVER_RATINGS = wordSet(`id ids count counts number num nr average avg mean date timestamp index unnamed url
  version confidence probability predicted max min scale likes votes upvotes downvotes is has distribution`);
const SELDOM_RATINGS = wordSet(`no n like liked dislikes vote thumbs helpful useful funny
  cool photo photos picture pictures pics image images videos night nights day days week weeks month months year years
  hour hours minutes age guests adults children kids people persons party travellers travelers pax floor page row rank
  position reviews comments replies followers friends contributions views shares visits quantity qty amount length
  duration tenure words lat latitude lng lon longitude zip code phone verified flag type class tier stops
  reviewer author user gender quarter fold split batch weekday season segment cluster group category code booked
  numerator denominator abv`);
const USUAL_FACETS = wordSet(`overall service value room rooms cleanliness location food staff quality comfort
  atmosphere ambiance ambience sleep breakfast facilities amenities checkin wifi entertainment crew seat dining cabin
  cabins culture management career pay compensation benefits balance taste satisfaction communication delivery
  experience interface friendliness`);

export interface FacetHeader {
  name: string;
  /**
   * `declared`: in the config, or under `ratings`. `called`: its header says "rating" or the like. `usual`: named
   * like a common facet. `possible`: only its cells can tell.
   */
  standing: 'declared' | 'called' | 'usual' | 'possible';
}

/** The facet that a column would be. Undefined if its name rules it out. */
export function facetHeader(header: string, settings: ColumnSettings): FacetHeader | undefined {
  const found = facetByName(header.trim());
  for (const [name, { column, unrated }] of Object.entries(settings.facets)) {
    const aliases = column ? [header] : [header, found?.name ?? header];
    if (!aliases.map(squash).includes(squash(column ?? name))) continue;
    // A facet that needs no column takes one only if it holds ratings: `location` may be the reviewer's town.
    return { name, standing: unrated && !column && found?.standing !== 'declared' ? 'usual' : 'declared' };
  }
  return found;
}

function facetByName(header: string): FacetHeader | undefined {
  if (/[/.]\d+[/.]/.test(header)) return undefined;
  const declared = /(?:^|[/.])ratings[/.](.+)/is.exec(header);
  if (declared) return { name: declared[1], standing: 'declared' };

  // A slash parts a group from its key in `detailedRating/Food`, but not in `Work/Life Balance`.
  const segments = header.replace(/\([^()]*\d[^()]*\)/g, '').split(/[/.]/);
  const isGroup = (segment: string): boolean => wordsOf(segment).some((word) => AFFIXES.has(word) || GROUPS.has(word));
  const group = segments.slice(0, -1).findLastIndex(isGroup);
  // In `review/aroma`, `review_aroma` and `reviews.rating`, the first word only says whose field it is.
  const [first, ...rest] = segments.slice(group + 1).map(wordsOf);
  const isField = /^reviews?$/.test(first[0]) && (rest.length > 0 || first.slice(1).some((word) => !AFFIXES.has(word)));
  const words = [first, ...rest].flat().slice(isField ? 1 : 0);
  if (words.length === 0 || words.some((word) => NEVER_RATINGS.has(word.replace(/\d+$/, '')))) return undefined;

  const plain = withoutAffixes(words);
  const name = plain.join('_');
  const isCalledRating = group >= 0 || plain.length < words.length || words.some((word) => AFFIXES.has(word));
  if (isCalledRating || words.at(-1) === 'star') return { name, standing: 'called' };
  if (USUAL_FACETS.has(words[words.length - 1])) return { name, standing: 'usual' };
  if (['level', 'size'].includes(name) || words.some((word) => SELDOM_RATINGS.has(word))) return undefined;
  return { name, standing: words.some((word) => USUAL_FACETS.has(word)) ? 'usual' : 'possible' };
}

function withoutAffixes(words: string[]): string[] {
  // In `OVERALLRATING` no change of case shows where the affix starts.
  const parted = words.flatMap((word) => /^(.{4,})(?<!ope|deco|vib|frust)(rating|score)$/.exec(word)?.slice(1) ?? word);
  const start = parted.findIndex((word) => !AFFIXES.has(word));
  const plain = parted.slice(start, parted.findLastIndex((word) => !AFFIXES.has(word)) + 1);
  // pandas adds `_x` and `_y` to the names that two joined tables share.
  return start < 0 || /^[xy]$/.test(plain.join('')) ? words : plain;
}

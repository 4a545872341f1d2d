/** The facet that a column would be, as far as its name tells. */
import type { ColumnSettings } from '../config/column-settings.ts';
import { isOverall } from '../text/facet-names.ts';
import { LIKELY, NAMED_AS_RATING, scoreOf } from './column-clues.ts';
import type { Column } from './column-profile.ts';
import * as holds from './column-tests.ts';
import { isNamed, squash, wordsOf } from './headers.ts';

const AFFIXES = new Set(['rating', 'ratings', 'score', 'scores', 'stars', 'subrating', 'subratings']);
const GROUPS = new Set(['aspects', 'facets']);
/** These are of the whole item too, but each is a question of its own, or some program's figure. */
const NOT_THE_RATING = /^(?!.*overall).*(?:recommend|total|label|like|thumb|voted|satisf|frieden|experien)/i;
/** As in "Service (out of 5)", "Food (1-10)", "Rating /10" and "On a scale of 0 to 10, ...". */
const STATED_TOP = /(?:out[ _]of[ _]|\b[01] ?(?:[-–]|to) ?| \/ ?)(\d{1,3})\b(?! ?(?:years|days|nights))/i;

export interface FacetHeader {
  name: string;
  /**
   * `declared`: in the config, or under `ratings`. `rating`: its header says "rating" or the like, or asks for one.
   * `usual-facet`: such as "service". `unknown`: only its cells can tell.
   */
  namedAs: 'declared' | 'rating' | 'usual-facet' | 'unknown';
  /** The top of its scale, if the header states it. */
  top?: number;
}

/** Whether a name says no more than "the rating", as `stars`, `review` (from "Review score") and `overall` do. */
export const isOverallName = (name: string): boolean =>
  /\p{L}/u.test(name) && isOverall(name) && !NOT_THE_RATING.test(name);

/** Equal for two names of one facet. */
export const facetKeyOf = (name: string): string => (isOverallName(name) ? 'overall' : squash(name));

function withoutAffixes(words: string[]): string[] {
  // In `OVERALLRATING` no change of case shows where the affix starts.
  const parted = words.flatMap((word) => /^(.{4,})(?<!ope|deco|vib|frust)(rating|score)$/.exec(word)?.slice(1) ?? word);
  const start = parted.findIndex((word) => !AFFIXES.has(word));
  const plain = parted.slice(start, parted.findLastIndex((word) => !AFFIXES.has(word)) + 1);
  // pandas adds `_x` and `_y` to the names that two joined tables share.
  return start < 0 || /^[xy]$/.test(plain.join('')) ? words : plain;
}

/** The words that name the facet, and whether a key above them says that they are rated. */
function facetWords(path: string): { words: string[]; isGrouped: boolean } {
  // A slash parts a group from its key in `detailedRating/Food`, but not in `Work/Life Balance`.
  const segments = path.replace(/\([^()]*\d[^()]*\)| \/ ?\d+$/g, '').split(/[/.]/);
  const isGroup = (segment: string): boolean => wordsOf(segment).some((word) => AFFIXES.has(word) || GROUPS.has(word));
  const group = segments.slice(0, -1).findLastIndex(isGroup);
  // In `review/aroma`, `review_aroma` and `reviews.rating`, the first word only says whose field it is.
  const [first, ...rest] = segments.slice(group + 1).map(wordsOf);
  const isField = /^reviews?$/.test(first[0]) && (rest.length > 0 || first.slice(1).some((word) => !AFFIXES.has(word)));
  return { words: [first, ...rest].flat().slice(isField ? 1 : 0), isGrouped: group >= 0 };
}

/** Undefined if the column's name rules it out. */
export function facetByName(column: Column): FacetHeader | undefined {
  const { path, question } = column;
  if (/[/.]\d+[/.]/.test(column.header) || question?.asksFor === 'count') return undefined;
  const declared = /(?:^|[/.])ratings[/.](.+)/is.exec(path);
  if (declared) return { name: declared[1], namedAs: 'declared' };

  const { words, isGrouped } = question ? { words: question.subject, isGrouped: false } : facetWords(path);
  const name = withoutAffixes(words).join('_') || (question ? 'overall' : '');
  if (question?.asksFor === 'rating' || scoreOf(column, 'thumbs') >= LIKELY) return { name, namedAs: 'rating' };
  const key = words.join('');
  const score = scoreOf({ ...column, key, words: [...words, ...(isGrouped ? ['rating'] : [])].join(' ') }, 'rating');
  if (words.length === 0 || score <= 0) return undefined;
  return { name, namedAs: score >= NAMED_AS_RATING ? 'rating' : score >= LIKELY ? 'usual-facet' : 'unknown' };
}

/** The facet that a column would be, under the config's name if it has one. */
export function facetHeader(column: Column, settings: ColumnSettings): FacetHeader | undefined {
  const found = facetByName(column);
  const top = Number(STATED_TOP.exec(column.header)?.[1]) || undefined;
  for (const [name, { column: wanted, unrated, scale }] of Object.entries(settings.facets)) {
    const isMeant = isNamed(column.header, wanted ?? name) || (!wanted && found && squash(found.name) === squash(name));
    // A facet that needs no column takes none that holds other things: `location` may be the reviewer's town.
    const isOther = unrated && !wanted && !Array.isArray(scale) && !holds.empty(column) && !holds.ratings(column);
    if (isMeant && !isOther) return { name, namedAs: 'declared', top };
  }
  return found && { ...found, top };
}

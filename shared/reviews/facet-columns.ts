import { FacetrateError } from '../errors.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { squash } from './headers.ts';
import { findRange, type Range } from './number-scales.ts';
import { UNREADABLE } from './rating-cell.ts';
import { isResultColumn, type RatingColumn } from './rating-columns.ts';
import { countWhere, type Numbers, numbersOf, STRAY_SHARE, type Tally, TELLING_RATINGS, totalOf } from './tally.ts';

/** A column that may hold ratings, with all that it holds in one file. */
export interface TalliedColumn extends RatingColumn {
  header: string;
  tally: Tally;
  /** Whether each item's reviews all show one value, as with a hotel's own stars. */
  describesItem: boolean;
  /** Whether it surely neither rises nor falls with the file's overall rating. */
  isUnrelated: boolean;
}

export interface Verdict {
  role: 'facet' | 'candidate' | 'ignored';
  reason?: string;
  /** Whether it is a facet only because its file has no surer rating. */
  provisional?: true;
}

/** What sentiment tools add to a file. */
const COMPUTED = /^(?:(?:vader|textblob|sentiment|polarity|subjectivity|compound)_?)+$/;

interface Profile extends TalliedColumn {
  kind: 'numbers' | 'words' | 'other';
  numbers: Numbers;
  range?: Range;
}

function profileOf(column: TalliedColumn): Profile {
  const numbers = numbersOf(column.tally);
  const words = [...column.tally].filter(([word]) => typeof word === 'string' && word !== UNREADABLE);
  const wordCount = totalOf(words.map(([, count]) => count));
  const half = totalOf(column.tally.values()) / 2;
  const isNumbers = numbers.length > 0 && countWhere(numbers) >= half;
  const kind = isNumbers ? 'numbers' : wordCount > half ? 'words' : 'other';
  return { ...column, kind, numbers, range: isNumbers ? findRange(numbers) : undefined };
}

/** Counts of things thin out from 0 or 1. Even the worst-rated facet keeps some top marks. */
function looksCounted(numbers: Numbers): boolean {
  const [none, one, two, three, five] = [0, 1, 2, 3, 5].map((n) => countWhere(numbers, (value) => value === n));
  if (numbers[0].value < 0 || countWhere(numbers) < 20 || one < two || two < three) return false;
  return none >= one ? one > 2 * five : one > 10 * five && one > 2 * three;
}

const numbersRows = (numbers: Numbers): boolean =>
  numbers.length > 5 && numbers.every(({ value, count }, index) => count === 1 && value === numbers[0].value + index);

/** Whether a column is on another facet's scale, or reaches the top of a likely one. */
function isInScale({ namedAs, numbers }: Profile, range: Range, sure: Profile[]): boolean {
  if (sure.length === 0 || range.min < 0 || sure.some((other) => other.range?.max === range.max)) return true;
  const total = countWhere(numbers);
  const reachesTop = countWhere(numbers, (value) => value > 0.7 * range.max) > total * STRAY_SHARE;
  if (namedAs === 'usual-facet') return range.max <= 10 || reachesTop;
  return [5, 10].includes(range.max) && (reachesTop || total < TELLING_RATINGS);
}

const isFlag = ({ namedAs, numbers }: Profile): boolean =>
  (namedAs === 'unknown' || numbers[0]?.value === 0) && numbers.every(({ value }) => value === 0 || value === 1);
const isSure = ({ namedAs, range }: Profile): boolean => namedAs !== 'unknown' && range !== undefined && range.max > 1;

/** Why to doubt that a column's numbers are ratings. `sure` are the file's other columns that surely are. */
function doubtAbout(profile: Profile, sure: Profile[]): string | undefined {
  const { namedAs, numbers, range } = profile;
  if (namedAs === 'declared') return undefined;
  if (!range) return 'its numbers are on no common scale';
  if (isFlag(profile)) return 'it holds only 0 and 1';
  if (namedAs !== 'usual-facet' && profile.describesItem && sure.some((other) => !other.describesItem)) {
    return profile.name === 'overall' ? undefined : "it is the same in all of an item's reviews";
  }
  if (COMPUTED.test(profile.name) && sure.length > 0) return "it is named like a program's score";
  if (namedAs === 'rating') return undefined;
  if (namedAs === 'unknown' && range.min >= 0 && profile.isUnrelated) return 'it has no bearing on the overall rating';
  if (namedAs === 'unknown' && (looksCounted(numbers) || numbersRows(numbers))) return 'its numbers look like counts';
  return isInScale(profile, range, sure) ? undefined : "its numbers are not on the other ratings' scale";
}

/** In a file with no other rating: the columns of 0 and 1 that are named as ratings, or else the only one. */
function findThumbs(profiles: Profile[]): Profile[] {
  const flags = profiles.filter((profile) => profile.kind === 'numbers' && isFlag(profile));
  return flags.length === 1 ? flags : flags.filter(({ namedAs }) => namedAs === 'rating');
}

/** Which of a file's columns are facets. A candidate could be one, and becomes one if the config names it. */
export function judgeColumns(columns: TalliedColumn[]): Verdict[] {
  const profiles = columns.map(profileOf);
  const sure = profiles.filter(isSure);
  const doubts = profiles.map((profile) => {
    const others = sure.filter((other) => other !== profile);
    return profile.kind === 'numbers' ? doubtAbout(profile, others) : undefined;
  });
  // A column with one value, such as a survey's progress, says nothing of the others.
  const hasNumbers = profiles.some(({ kind, tally }, index) => kind === 'numbers' && !doubts[index] && tally.size > 1);
  const thumbs = hasNumbers || profiles.some(({ kind }) => kind === 'words') ? [] : findThumbs(profiles);

  const verdicts = profiles.map((profile, index): Verdict => {
    const { namedAs, kind, tally, isQuestion } = profile;
    if (tally.size === 0) return { role: 'ignored', reason: isResultColumn(profile) ? undefined : 'it is empty' };
    if (namedAs === 'declared') return { role: 'facet' };
    if (kind === 'other') return { role: 'ignored' };
    if (thumbs.includes(profile)) return { role: 'facet', provisional: true };
    const isLoose = kind === 'words' && !(isQuestion && namedAs === 'rating');
    const doubt = isLoose && hasNumbers ? 'it holds words, beside ratings in numbers' : doubts[index];
    if (doubt) return { role: 'candidate', reason: doubt };
    const isUnchecked =
      (namedAs === 'unknown' || COMPUTED.test(profile.name)) && !sure.some((other) => other !== profile);
    return isLoose || isUnchecked ? { role: 'facet', provisional: true } : { role: 'facet' };
  });
  requireDistinct(columns.filter((_, index) => verdicts[index].role === 'facet'));
  return verdicts;
}

function requireDistinct(facets: TalliedColumn[]): void {
  for (const { name } of facets) {
    const headers = facets.filter((facet) => facet.name === name).map(({ header }) => header);
    if (headers.length === 1) continue;
    const other = headers.find((header) => squash(header) !== squash(name));
    const mend = other ? `, or leave one out ${inConfig({ ignore: [other] })}` : '.';
    const clash = `the columns ${quoteAll(headers)} would be the same facet, ${quoteAll([name])}`;
    throw new FacetrateError('ambiguous-facet', `${clash}. Rename one${mend}`);
  }
}

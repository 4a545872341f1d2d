/** How long encoding will take on AWS, told without loading an encoder. Both figures err on the slow side. */
import { FacetrateError } from '../errors.ts';
import { formatCount } from '../wording.ts';
import type { EncoderId } from './encoders.ts';

/** No more of a text than this is tokenized. */
export const MOST_CHARACTERS = 1_000;
/** A shard is this much work, which is a third of what Lambda allows. */
export const SHARD_SECONDS = 300;

/** About half of what one core manages with AVX2 alone. The function that encodes has 1.7 cores. */
const MULTIPLICATIONS_A_SECOND = 5e10;

export const tokensPerSecond = ({ cost }: EncoderId): number => Math.ceil(MULTIPLICATIONS_A_SECOND / cost);

/** A third of a token for a Latin letter, half for a Greek or Cyrillic one, and two more for the ends of a sentence. */
function tokensOf(code: number): number {
  if (code === 0x20) return 0;
  if (((code | 0x20) - 0x61) >>> 0 < 26) return 1 / 3;
  if (code >= 0x370 && code < 0x530) return 1 / 2;
  return code === 0x2e || code === 0x21 || code === 0x3f || code === 0x0a || code === 0x3002 ? 3 : 1;
}

/** Somewhat more than the tokens that a review will be encoded as. */
export function estimateTokens(text: string): number {
  let tokens = 2;
  for (let at = 0; at < text.length; at++) tokens += tokensOf(text.charCodeAt(at));
  return Math.ceil(tokens);
}

export const tooManyTokens = (what: 'A dataset' | 'A batch', most: number): FacetrateError =>
  new FacetrateError(
    'too-many-reviews',
    `${what} may have ${formatCount(most)} tokens with this encoder, or about ${formatCount(3 * most)} characters of English. Use fewer reviews, or the default recipe.`,
  );

/** Cuts a list into runs, each as its start and end, whose sizes add up to `most` or less unless one thing is larger. */
export function runsOf<T>(
  things: readonly T[],
  sizeOf: (thing: T, at: number) => number,
  most: number,
): [number, number][] {
  const runs: [number, number][] = [];
  let filled = 0;
  for (const [at, thing] of things.entries()) {
    const size = sizeOf(thing, at);
    if (at === 0 || filled + size > most) {
      runs.push([at, at]);
      filled = 0;
    }
    runs[runs.length - 1][1]++;
    filled += size;
  }
  return runs;
}

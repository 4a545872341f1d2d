import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';
import type { Skip } from './report.ts';

const EXAMPLES = 5;
const MESSAGES: Record<Skip['reason'], string> = {
  malformed: 'malformed',
  'no-text': 'no text',
  'too-long': `text longer than ${formatCount(LIMITS.reviewCharacters)} characters`,
  'no-rating': 'no usable rating',
  'other-language': 'in another language',
  duplicate: 'the same text, item and ratings as another row',
  unreadable: 'not a rating',
  'off-scale': 'beyond the scale',
};

/** Counts skipped rows or cells by reason, and remembers the first few of each. */
export class Skips {
  readonly #byReason = new Map<string, Skip>();

  /** `detail` goes into the message if this is the first of its reason. */
  add(reason: Skip['reason'], file: string, row: number, detail?: string): void {
    const skip = this.#byReason.get(reason);
    if (skip?.examples.length === EXAMPLES) skip.count++;
    else {
      const message = detail ? `${MESSAGES[reason]} (${detail})` : MESSAGES[reason];
      this.merge({ reason, message, count: 1, examples: [{ file, row }] });
    }
  }

  merge(more: Skip): void {
    const skip = this.#byReason.get(more.reason) ?? { ...more, count: 0, examples: [] };
    this.#byReason.set(more.reason, skip);
    skip.count += more.count;
    skip.examples.push(...more.examples.slice(0, EXAMPLES - skip.examples.length));
  }

  list(): Skip[] {
    return Object.keys(MESSAGES).flatMap((reason) => this.#byReason.get(reason) ?? []);
  }
}

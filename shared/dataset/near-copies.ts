/**
 * Finds texts that are nearly the same, such as a review exported again with a prefix. They must share a fold, or a
 * model is tested on what it has learned.
 *
 * Two texts' similarity is the Jaccard index J = |A ∩ B| / |A ∪ B| of their sets of word triples. A text's sketch is
 * a one-permutation MinHash (Li, Owen and Zhang 2012): the triples' hashes are split among bins, and each bin keeps
 * its least. Of the bins that either text fills, the share that are equal estimates J.
 */

export const SKETCH_BINS = 16;
const EMPTY = 0xffff;
const LEAST_SIMILARITY = 0.5;
/** Texts from one template can chain into a group too large for a fold, so none grows past this share of the rows. */
const LARGEST_SHARE = 0.04;

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** For a lower-case text. The scripts from Thai on have no spaces, or few, so each of their characters ends a word. */
const isInWord = (code: number): boolean =>
  (code >= 0x61 && code <= 0x7a) ||
  (code >= 0x30 && code <= 0x39) ||
  (code >= 0xc0 && (code < 0x2000 || code > 0x303f));
const FIRST_UNSPACED = 0xe00;

function sketchText(text: string, sketches: Uint16Array, start: number): void {
  let [first, second, word, words] = [0, 0, 0, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (isInWord(code)) {
      word = (Math.imul(word, 31) + code) | 0;
      if (code < FIRST_UNSPACED) continue;
    }
    if (word === 0) continue;
    if (++words >= 3) {
      const hash = mix(Math.imul(first, 961) + Math.imul(second, 31) + word);
      const bin = start + (hash >>> 28);
      sketches[bin] = Math.min(sketches[bin], hash & 0xffff);
    }
    first = second;
    second = mix(word);
    word = 0;
  }
}

/** `SKETCH_BINS` numbers for each text. A text of under three words fills none, and is nearly a copy of nothing. */
export function sketchTexts(texts: string[]): Uint16Array {
  const sketches = new Uint16Array(texts.length * SKETCH_BINS).fill(EMPTY);
  for (const [index, text] of texts.entries()) sketchText(text.toLowerCase(), sketches, index * SKETCH_BINS);
  return sketches;
}

function similarity(sketches: Uint16Array, a: number, b: number): number {
  let [filled, equal] = [0, 0];
  for (let bin = 0; bin < SKETCH_BINS; bin++) {
    const [own, other] = [sketches[a * SKETCH_BINS + bin], sketches[b * SKETCH_BINS + bin]];
    if (own === EMPTY && other === EMPTY) continue;
    filled++;
    if (own === other) equal++;
  }
  return equal / filled;
}

/** Disjoint sets of rows, each named by its first row. */
class Groups {
  readonly #parents: Int32Array;
  readonly #sizes: Int32Array;

  constructor(rows: number) {
    this.#parents = new Int32Array(rows).map((_, row) => row);
    this.#sizes = new Int32Array(rows).fill(1);
  }

  find(row: number): number {
    const parents = this.#parents;
    while (parents[parents[row]] !== parents[row]) parents[row] = parents[parents[row]];
    return parents[row];
  }

  join(a: number, b: number, largest = Number.POSITIVE_INFINITY): void {
    const [first, second] = [Math.min(this.find(a), this.find(b)), Math.max(this.find(a), this.find(b))];
    if (first === second || this.#sizes[first] + this.#sizes[second] > largest) return;
    this.#parents[second] = first;
    this.#sizes[first] += this.#sizes[second];
  }
}

/**
 * For each row, the least text key among its copies and near-copies. Row r has `textKeys[r]`, which ascend, and the
 * sketch of `entries[r]`. The time is linear: for each pair of neighbouring bins, a row is compared only with the last
 * row that had the same two values (locality-sensitive hashing).
 */
export function foldKeysOf(textKeys: Float64Array, entries: Int32Array, sketches: Uint16Array): Float64Array {
  const size = textKeys.length;
  const groups = new Groups(size);
  for (let row = 1; row < size; row++) if (textKeys[row] === textKeys[row - 1]) groups.join(row - 1, row);

  const largest = Math.max(2, LARGEST_SHARE * size);
  const lastRows = new Int32Array(2 ** Math.ceil(Math.log2(4 * size + 1)));
  for (let bin = 0; bin < SKETCH_BINS; bin++) {
    lastRows.fill(-1);
    for (let row = 0; row < size; row++) {
      const start = entries[row] * SKETCH_BINS;
      if (sketches[start + bin] === EMPTY) continue;
      const pair = (sketches[start + bin] << 16) | sketches[start + ((bin + 1) % SKETCH_BINS)];
      const slot = mix(pair) & (lastRows.length - 1);
      const last = lastRows[slot];
      lastRows[slot] = row;
      if (last >= 0 && similarity(sketches, entries[last], entries[row]) >= LEAST_SIMILARITY)
        groups.join(last, row, largest);
    }
  }
  return textKeys.map((_, row) => textKeys[groups.find(row)]);
}

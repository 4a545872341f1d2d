/** What a lookup gives for a pair or a word that is not there. */
export const UNKNOWN = -1;

/** Multiplicative hashing: the high bits are the well-mixed ones. */
const hashOf = (first: number, second: number): number => Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1);

/**
 * Numbers pairs of 32-bit integers in order of arrival: a hash table with linear probing, at most half full.
 * It is laid out to stay in the processor's cache. A slot is four bytes, and the pairs lie apart in order of id, so
 * that common ones are close together and a missing one is nearly always told by the slots alone.
 */
export class PairTable {
  size = 0;
  /** There are 2 ** bits slots. */
  private bits: number;
  /** 0 if empty. Otherwise the id plus one in the low `bits`, under the part of the hash that did not choose the slot. */
  private slots: Int32Array;
  /** Two numbers for each id, after two that stand for UNKNOWN. */
  private keys: Int32Array;

  constructor(expected = 0) {
    this.bits = 32 - Math.clz32(Math.max(expected, 16) * 2);
    this.slots = new Int32Array(1 << this.bits);
    this.keys = new Int32Array(this.slots.length + 2);
  }

  /** The table in which `pairs[2i], pairs[2i + 1]` has the id i. They must be distinct. */
  static of(pairs: Int32Array): PairTable {
    const table = new PairTable(pairs.length / 2);
    table.keys.set(pairs, 2);
    table.size = pairs.length / 2;
    for (let id = 0; id < table.size; id++) table.place(id);
    return table;
  }

  find(first: number, second: number): number {
    const { slots, keys, bits } = this;
    const hash = hashOf(first, second);
    const mask = (1 << bits) - 1;
    for (let at = hash >>> (32 - bits); ; at = (at + 1) & mask) {
      const slot = slots[at];
      // Each test is one branch that is rarely taken: the processor cannot guess whether a pair is known.
      const isTaken = +(slot !== 0);
      if (isTaken & +((slot & ~mask) !== hash << bits)) continue;
      const key = (slot & mask) << 1;
      if (isTaken & +(((keys[key] ^ first) | (keys[key | 1] ^ second)) !== 0)) continue;
      return (slot & mask) - 1;
    }
  }

  /** The pair's id, which is the next one if the pair is new. */
  add(first: number, second: number): number {
    const known = this.find(first, second);
    if (known !== UNKNOWN) return known;
    if (2 * this.size === this.slots.length) this.grow();
    const id = this.size++;
    this.keys[2 * id + 2] = first;
    this.keys[2 * id + 3] = second;
    this.place(id);
    return id;
  }

  /** Every pair, in order of id: the inverse of `of`. */
  pairs(): Int32Array {
    return this.keys.slice(2, 2 * this.size + 2);
  }

  private place(id: number): void {
    const { slots, keys, bits } = this;
    const hash = hashOf(keys[2 * id + 2], keys[2 * id + 3]);
    let at = hash >>> (32 - bits);
    while (slots[at] !== 0) at = (at + 1) & (slots.length - 1);
    slots[at] = (hash << bits) | (id + 1);
  }

  private grow(): void {
    const { keys } = this;
    this.slots = new Int32Array(1 << ++this.bits);
    this.keys = new Int32Array(this.slots.length + 2);
    this.keys.set(keys);
    for (let id = 0; id < this.size; id++) this.place(id);
  }
}

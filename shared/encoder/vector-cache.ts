/**
 * Vectors that are kept, so that no text is encoded twice. Each call leaves one pack, with the vectors of all its
 * texts: `NAME.keys`, a hash of each text, and `NAME.vectors`, which opens with a checksum of both. A pack needs no
 * other, so any may be deleted. No text is kept.
 */
import { createHash } from 'node:crypto';
import pMap from 'p-map';
import type { BlobStore, Encoders } from './encoders.ts';

/** Changes whenever the same encoder would give a text another vector, or a pack is laid out anew. */
const FORMAT_VERSION = 1;
const KEY_BYTES = 16;
const CHECKSUM_BYTES = 32;

type Encoding = Pick<Encoders, 'encode'>;

const hashOf = (...parts: (Buffer | string)[]): Buffer =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
const asBuffer = (array: Uint8Array | Int8Array): Buffer => Buffer.from(array.buffer, array.byteOffset, array.length);
const keyAt = (keys: Buffer, at: number): string => keys.toString('latin1', at * KEY_BYTES, (at + 1) * KEY_BYTES);

/** A stored key's pack. */
export const packOf = (key: string): string => key.replace(/\.(keys|vectors)$/, '');

/** The pack of some distinct texts, while its vectors are being found. */
class Pack {
  readonly keys: Buffer;
  readonly vectors: Buffer;
  /** The places that have no vector yet, by key. */
  readonly missing: Map<string, number>;
  private readonly width: number;
  /** The first bytes of each key, which turn most other keys away without making a string of them. */
  private readonly openings: Set<number>;

  constructor(texts: string[], width: number) {
    this.keys = Buffer.concat(texts.map((text) => hashOf(text).subarray(0, KEY_BYTES)));
    this.vectors = Buffer.alloc(texts.length * width);
    this.missing = new Map(texts.map((_, place) => [keyAt(this.keys, place), place]));
    this.width = width;
    this.openings = new Set(texts.map((_, place) => this.keys.readInt32LE(place * KEY_BYTES)));
  }

  set(place: number, vectors: Buffer, at: number): void {
    vectors.copy(this.vectors, place * this.width, at * this.width, (at + 1) * this.width);
  }

  /** Takes what a stored pack has, unless it is damaged or gone. */
  async fillFrom(store: BlobStore, name: string): Promise<void> {
    const keys = asBuffer((this.missing.size > 0 && (await store.get(`${name}.keys`))) || new Uint8Array());
    const hits: number[] = [];
    for (let at = 0; (at + 1) * KEY_BYTES <= keys.length; at++)
      if (this.openings.has(keys.readInt32LE(at * KEY_BYTES)) && this.missing.has(keyAt(keys, at))) hits.push(at);
    const stored = hits.length > 0 && (await store.get(`${name}.vectors`));
    if (!stored) return;
    const vectors = asBuffer(stored.subarray(CHECKSUM_BYTES));
    if (!hashOf(keys, vectors).equals(stored.subarray(0, CHECKSUM_BYTES))) return;
    for (const at of hits) {
      const place = this.missing.get(keyAt(keys, at));
      if (place !== undefined) this.set(place, vectors, at);
      this.missing.delete(keyAt(keys, at));
    }
  }

  async write(store: BlobStore, name: string): Promise<void> {
    await store.put(`${name}.vectors`, Buffer.concat([hashOf(this.keys, this.vectors), this.vectors]));
    await store.put(`${name}.keys`, this.keys);
  }
}

/** Looks among the packs below `prefix` before it encodes. `onPack` is told the name of each call's pack. */
export function cachingVectors(
  encoders: Encoding,
  store: BlobStore,
  prefix: string,
  { readOnly = false, onPack }: { readOnly?: boolean; onPack?: (name: string) => void } = {},
): Encoding {
  return {
    async encode(id, texts, onProgress) {
      const distinct = [...new Set(texts)];
      const pack = new Pack(distinct, id.width);
      const folder = `${prefix}${FORMAT_VERSION}-${id.hash}/`;
      const name = folder + hashOf(pack.keys).toString('hex');
      await pack.fillFrom(store, name);
      if (pack.missing.size === 0) for (const ending of ['vectors', 'keys']) await store.touch?.(`${name}.${ending}`);
      else {
        const others = (await store.list(folder)).filter(({ key }) => key.endsWith('.keys'));
        await pMap(others, ({ key }) => pack.fillFrom(store, packOf(key)), { concurrency: 8 });
        const places = [...pack.missing.values()];
        const unseen = places.map((place) => distinct[place]);
        const fresh = asBuffer(await encoders.encode(id, unseen, onProgress));
        for (const [at, place] of places.entries()) pack.set(place, fresh, at);
        if (!readOnly) await pack.write(store, name);
      }
      onPack?.(name);
      const starts = new Map(distinct.map((text, place) => [text, place * id.width]));
      const vectors = new Int8Array(texts.length * id.width);
      for (const [at, text] of texts.entries()) {
        const start = starts.get(text) as number;
        vectors.set(pack.vectors.subarray(start, start + id.width), at * id.width);
      }
      return vectors;
    },
  };
}

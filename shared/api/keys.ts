import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { FacetrateError } from '../errors.ts';
import { KEYS, type KeyRecord, SCOPES } from '../storage/key-record.ts';
import { checkDatasetName } from '../storage/layout.ts';
import type { Registry } from '../storage/registry.ts';

export type Scope = KeyRecord['scope'];
/** All that is ever shown of a key after its making. */
export type KeyInfo = Omit<KeyRecord, 'hash'>;
export type Access = Pick<KeyRecord, 'scope' | 'dataset'>;
export type NewKey = KeyInfo & { key: string };

/** How long another process may go on taking a revoked key. */
const TRUSTED_MILLISECONDS = 5000;
/** A key is a public id, which finds its record, and 256 random bits. */
const BEARER = /^Bearer +(fr_([0-9a-f]{12})_[\w-]{43})$/i;

/** A slow hash would add nothing, since a key is too random to guess. */
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

const infoOf = ({ hash: _hash, ...info }: KeyRecord): KeyInfo => info;

/** The API's bearer keys. The registry holds only their hashes. */
export class Keys {
  readonly #registry: Registry;
  readonly #trusted: LRUCache<string, KeyRecord>;

  constructor(registry: Registry) {
    this.#registry = registry;
    this.#trusted = new LRUCache({
      max: 1000,
      ttl: TRUSTED_MILLISECONDS,
      ignoreFetchAbort: true,
      fetchMethod: (id: string): Promise<KeyRecord | undefined> => registry.get(KEYS, id),
    });
  }

  async create({ name, scope, dataset }: Access & { name: string }): Promise<NewKey> {
    if (dataset !== undefined) checkDatasetName(dataset);
    const id = randomBytes(6).toString('hex');
    const key = `fr_${id}_${randomBytes(32).toString('base64url')}`;
    const info = { id, name, scope, dataset, createdAt: new Date().toISOString() };
    await this.#registry.put(KEYS, id, { ...info, hash: hashOf(key) });
    return { ...info, key };
  }

  /** The oldest first. */
  async list(): Promise<KeyInfo[]> {
    return (await this.#registry.list(KEYS)).map(infoOf).sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  }

  async revoke(id: string): Promise<void> {
    // The id is not quoted, in case it is a whole key.
    if (!(await this.#registry.get(KEYS, id))) {
      throw new FacetrateError('unknown-key', 'No key has that id. `facetrate keys list` shows the ids.');
    }
    await this.#registry.remove(KEYS, id);
    this.#trusted.delete(id);
  }

  /** A later dataset of the same name may be someone else's. */
  async revokeThoseOf(dataset: string): Promise<void> {
    for (const key of await this.list()) if (key.dataset === dataset) await this.revoke(key.id);
  }

  /** What the key in an Authorization header may do. Throws if there is no such key. */
  async accessOf(authorization: string | undefined): Promise<Access> {
    if (!authorization) {
      throw new FacetrateError(
        'unauthorized',
        'This needs a key, sent as "Authorization: Bearer KEY". `facetrate keys create` makes one.',
      );
    }
    const [, key, id] = BEARER.exec(authorization) ?? [];
    const record = id && (await this.#trusted.fetch(id));
    if (!record || !timingSafeEqual(Buffer.from(hashOf(key)), Buffer.from(record.hash))) {
      throw new FacetrateError('unauthorized', 'That key is not known here. It may be mistyped, or revoked.');
    }
    return { scope: record.scope, dataset: record.dataset };
  }
}

const forbidden = (message: string): FacetrateError => new FacetrateError('forbidden', message);

export function checkScope({ scope }: Access, needed: Scope): void {
  if (SCOPES.indexOf(scope) >= SCOPES.indexOf(needed)) return;
  const may = scope === 'rate' ? 'rate reviews' : 'read';
  throw forbidden(`That key can only ${may}. This needs a key with the ${needed} scope.`);
}

/** `wanted` is the dataset that a request is about, or undefined if it is about the whole stack. */
export function checkReach({ dataset }: Access, wanted: string | undefined): void {
  if (dataset !== undefined && dataset !== wanted) throw forbidden(`That key is for the dataset "${dataset}" only.`);
}

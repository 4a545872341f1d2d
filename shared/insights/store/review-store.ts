/** Files of the store, brought to local disk and opened in DuckDB. tables.ts describes what questions can read. */
import { mkdtempSync, rmSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FacetrateError } from '../../errors.ts';
import { machineMemory } from '../../machine-memory.ts';
import { type Database, openDatabase } from './database.ts';
import { bufferOf, damagedFile, readProfile } from './format.ts';
import {
  type Corrections,
  changedKeys,
  correctedRated,
  type Rated,
  type Span,
  selectStored,
  updateReviews,
} from './overrides.ts';
import type { FacetProfile, Profile } from './profile.ts';
import { isAmong, type Sql, sql } from './sql.ts';
import { isInFiles, type LocalFile, PLACES_A_FILE, selectRatings, selectReviews, selectTexts } from './tables.ts';

/** DuckDB's share of the memory. The rest is for Node, and for what DuckDB does not count. */
const MEMORY_SHARE = 0.72;
/** DuckDB's errors that are no fault of a file. */
const LACK_OF_ROOM = /^Out of Memory Error|No space left/;

/** Its methods are called one at a time. */
export class ReviewStore {
  readonly #folder = mkdtempSync(join(tmpdir(), 'facetrate-'));
  readonly #memoryBytes: number;
  readonly #files = new Map<string, LocalFile & { tables: Set<string> }>();
  readonly #tables = new Set<string>();
  #database: Promise<Database> | undefined;
  #profile: Profile | undefined;
  #nextNumber = 0;
  #shown: string[] = [];
  #corrections: Corrections = new Map();

  constructor(memoryBytes = machineMemory()) {
    this.#memoryBytes = MEMORY_SHARE * memoryBytes;
  }

  get profile(): Profile {
    if (this.#profile) return this.#profile;
    throw new FacetrateError('no-reviews', 'There is no review that could be rated.');
  }

  get facets(): FacetProfile[] {
    return this.profile.facets;
  }

  /** Brings a file to disk. A name always stands for the same content, and one model has rated all the files. */
  async add(name: string, bytes: Uint8Array): Promise<void> {
    this.#profile = readProfile(bufferOf(bytes), name);
    const number = this.#nextNumber++;
    const path = join(this.#folder, `${number}.parquet`);
    await writeFile(path, bytes);
    this.#files.set(name, { number, path, tables: new Set() });
  }

  has(name: string): boolean {
    return this.#files.has(name);
  }

  /** Makes `reviews` that of these files, the oldest first, and lets go of any others. */
  async show(names: string[]): Promise<void> {
    if (names.length === this.#shown.length && names.every((name, at) => name === this.#shown[at])) return;
    await this.#keepOnly(new Set(names));
    await this.#load('loaded', () => true);
    const numbers = names.map((name) => (this.#files.get(name) as LocalFile).number);
    await this.#run(sql`CREATE OR REPLACE TABLE reviews AS ${selectReviews(numbers, this.facets)}`);
    this.#shown = names;
    this.#corrections = new Map();
  }

  /** The names of the files that `reviews` now shows. It is the same array for as long as they are the same. */
  get shown(): readonly string[] {
    return this.#shown;
  }

  /** Those that `reviews` now shows. */
  get corrections(): Corrections {
    return this.#corrections;
  }

  /** Makes `reviews` show these corrections and no others. Only the rows whose corrections have changed are touched. */
  async correct(corrections: Corrections): Promise<void> {
    const keys = changedKeys(this.#corrections, corrections);
    const { facets } = this;
    if (keys.length === 0) return;
    const stored = await this.all<{ place: number; key: number; ratings: Rated[] }>(selectStored(keys, facets));
    const withPassages = stored.filter(({ key }) => corrections.get(key)?.some(({ passage }) => passage));
    const passages = await this.#passagesAt(withPassages.map(({ place }) => place));
    const rows = stored.map(({ place, key, ratings }) => ({
      place,
      ratings: ratings.map((rated, at) =>
        correctedRated(rated, passages.get(place)?.[at] ?? [], facets[at], corrections.get(key)),
      ),
    }));
    await this.#run(updateReviews(rows, facets));
    this.#corrections = corrections;
  }

  async #passagesAt(places: number[]): Promise<Map<number, Span[][]>> {
    if (places.length === 0) return new Map();
    await this.loadTexts(places);
    const rows = await this.all<{ place: number; passages: Span[][] }>(
      sql`SELECT place, passages FROM texts WHERE ${isAmong(sql`place`, places)}`,
    );
    return new Map(rows.map(({ place, passages }) => [place, passages]));
  }

  /** Makes sure that `texts` has the reviews at these places, or else all of them. */
  async loadTexts(places?: number[]): Promise<void> {
    const numbers = places && new Set(places.map((place) => Math.floor(place / PLACES_A_FILE)));
    await this.#load('texts', ({ number }) => numbers?.has(number) ?? true);
  }

  async all<Row>(query: Sql): Promise<Row[]> {
    return (await this.#open()).all(query);
  }

  /** For a process that is about to end, and cannot wait for `close`. */
  removeFiles(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async close(): Promise<void> {
    (await this.#database?.catch(() => undefined))?.close();
    this.removeFiles();
  }

  #open(): Promise<Database> {
    this.#database ??= openDatabase(this.#folder, this.#memoryBytes);
    return this.#database;
  }

  async #run(statement: Sql): Promise<void> {
    await (await this.#open()).run(statement);
  }

  async #load(table: 'loaded' | 'texts', isWanted: (file: LocalFile) => boolean): Promise<void> {
    const files = [...this.#files.values()].filter((file) => isWanted(file) && !file.tables.has(table));
    if (files.length === 0) return;
    const [name, select] = table === 'texts' ? [sql`texts`, selectTexts] : [sql`loaded`, selectRatings];
    const start = this.#tables.has(table) ? sql`INSERT INTO ${name}` : sql`CREATE TABLE ${name} AS`;
    // Opened first, so that no file is blamed if DuckDB itself cannot start.
    const database = await this.#open();
    try {
      await database.run(sql`${start} ${select(files, this.facets)}`);
    } catch (error) {
      await this.#refuseDamaged(files, select);
      throw error;
    }
    if (table === 'texts') await this.#run(sql`CREATE INDEX IF NOT EXISTS places ON texts (place)`);
    this.#tables.add(table);
    for (const { tables } of files) tables.add(table);
  }

  /** DuckDB seldom says which file it could not read, so each is tried alone. A damaged one is let go of, to be fetched again. */
  async #refuseDamaged(files: LocalFile[], select: typeof selectTexts): Promise<void> {
    for (const [name, file] of [...this.#files].filter(([, file]) => files.includes(file))) {
      try {
        await this.#run(sql`SELECT max(hash(COLUMNS(*))) FROM (${select([file], this.facets)})`);
      } catch (cause) {
        if (LACK_OF_ROOM.test((cause as Error).message)) return;
        await this.#keepOnly(new Set([...this.#files.keys()].filter((other) => other !== name)));
        throw damagedFile(name, cause);
      }
    }
  }

  async #keepOnly(names: Set<string>): Promise<void> {
    const gone = [...this.#files].filter(([name]) => !names.has(name));
    if (gone.length === 0) return;
    this.#shown = [];
    const isGone = isInFiles(gone.map(([, { number }]) => number));
    if (this.#tables.has('loaded')) await this.#run(sql`DELETE FROM loaded WHERE ${isGone}`);
    if (this.#tables.has('texts')) await this.#run(sql`DELETE FROM texts WHERE ${isGone}`);
    for (const [name, { path }] of gone) {
      this.#files.delete(name);
      await rm(path);
    }
  }
}

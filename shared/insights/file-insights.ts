/** Answers from files on this machine. They are rated into a store of their own, which lasts until it is closed. */
import pLimit from 'p-limit';
import type { ColumnSettings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import type { Model } from '../model/model.ts';
import { rateRows } from '../results/rate-rows.ts';
import { reviewIdentifier } from '../reviews/review.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { openReviews } from '../reviews/review-reader.ts';
import { answer } from './answer.ts';
import type { Answer, Insights, Query, Question } from './schemas/questions.ts';
import { ReviewStore } from './store/review-store.ts';
import {
  encodeStoreFile,
  FILE_CHARACTERS,
  FILE_ROWS,
  isRated,
  type KeyedRow,
  STORED_EVIDENCE,
} from './store/store-file.ts';

export class FileInsights implements Insights {
  /** How many rows were read, and how many of them have no rating, given or predicted. */
  readonly rows = { read: 0, unrated: 0 };
  /** What was converted or left unread in the files. */
  readonly notes: string[] = [];
  readonly #model: Model;
  readonly #store = new ReviewStore();
  readonly #names: string[] = [];
  /** What earlier files showed of how dates are written. */
  readonly #earlier = {};
  readonly #inTurn = pLimit(1);

  constructor(model: Model) {
    this.#model = model;
  }

  /** Rates a file's reviews. Of a review that several files hold, the copy that is added last counts. */
  async add(file: ReviewFile, config?: ColumnSettings, onProgress?: () => void): Promise<void> {
    const input = await openReviews(file, { facets: this.#model.facets, config, earlier: this.#earlier });
    const identify = reviewIdentifier();
    let [rows, characters]: [KeyedRow[], number] = [[], 0];
    for await (const chunk of input.chunks) {
      for (const row of chunk) {
        characters += row.text.length;
        if (rows.push({ ...row, key: identify(row) }) < FILE_ROWS && characters < FILE_CHARACTERS) continue;
        await this.#rate(rows, file.name);
        [rows, characters] = [[], 0];
        onProgress?.();
      }
    }
    if (rows.length > 0) await this.#rate(rows, file.name);
    for (const note of [...input.notes, input.itemHint]) if (note) this.notes.push(`${file.name}: ${note}`);
  }

  ask<Name extends Question>(question: Name, query?: Query<Name>): Promise<Answer<Name>> {
    return this.#inTurn(async () => {
      if (this.rows.read === this.rows.unrated)
        throw new FacetrateError('no-reviews', 'There is no review that could be rated.');
      await this.#store.show([...this.#names]);
      return answer(this.#store, question, query);
    });
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#store.close());
  }

  removeFiles(): void {
    this.#store.removeFiles();
  }

  async #rate(rows: KeyedRow[], batch: string): Promise<void> {
    const model = this.#model;
    const results = await rateRows(model, rows, { evidence: STORED_EVIDENCE });
    const name = `${batch} ${this.#names.length}`;
    await this.#store.add(name, encodeStoreFile(rows, results, { model, batch }));
    this.#names.push(name);
    this.rows.read += rows.length;
    this.rows.unrated += rows.filter((row, at) => !isRated(row, results[at])).length;
  }
}

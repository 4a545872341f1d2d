import { unratedFacets } from '../config/column-settings.ts';
import type { Config } from '../config/config.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Facet } from '../reviews/facet.ts';
import { totalOf } from '../reviews/tally.ts';
import { indexOfLanguage } from '../text/language.ts';
import { countOf, quoteAll } from '../wording.ts';
import { checkSettings } from './config-check.ts';
import { sortDistinct } from './entry-order.ts';
import { type FacetRatings, readFacet, summarise } from './facet-ratings.ts';
import { dateOrderOf, settleColumns } from './file-facets.ts';
import { markScales, type Span } from './file-scales.ts';
import { tooManyReviews } from './import-file.ts';
import { chooseLanguages } from './languages.ts';
import { foldKeysOf } from './near-copies.ts';
import { type ImportedFile, type Pool, poolFiles } from './pool.ts';
import type { DatasetReport, Skip } from './report.ts';
import { Skips } from './skips.ts';
import { NOT_RATED, type TrainingSet } from './training-set.ts';

export { shardOf } from './part.ts';
export type { ImportedFile };

export interface Assembly {
  set: TrainingSet;
  /** rows[file][part][i] is the row in the set of that part's text i, or -1 if it is not used. */
  rows: Int32Array[][];
  report: DatasetReport;
}

function spansOf(files: ImportedFile[]): Span[] {
  let end = 0;
  return files.map(({ report, summaries }) => {
    const start = end;
    end += totalOf(summaries.map(({ textKeys }) => textKeys.length));
    return { name: report.name, start, end };
  });
}

const isRated = (facets: FacetRatings[], entry: number): boolean =>
  facets.some(({ points }) => points[entry] !== NOT_RATED);

/** Each facet's stray cells, in the order of the files. */
function reportCells(files: ImportedFile[], pool: Pool, facets: FacetRatings[]): DatasetReport['skippedCells'] {
  return facets.flatMap(({ name, strays }, index) => {
    if (!strays.some(Boolean)) return [];
    const skips = new Skips();
    pool.facets[index].codes.forEach((code, entry) => {
      if (strays[code]) skips.add(strays[code], files[pool.files[entry]].report.name, pool.rowNumbers[entry]);
    });
    return skips.list().map((skip) => ({ facet: name, ...skip }));
  });
}

/** The rows that import skipped, and those of the pool that have no row in the set. */
function reportRows(
  files: ImportedFile[],
  pool: Pool,
  rows: Int32Array,
  why: (entry: number) => Skip['reason'],
): Skip[] {
  const skips = new Skips();
  for (const { report } of files) for (const skip of report.skipped) skips.merge(skip);
  rows.forEach((row, entry) => {
    if (row < 0) skips.add(why(entry), files[pool.files[entry]].report.name, pool.rowNumbers[entry]);
  });
  return skips.list();
}

function splitByPart(files: ImportedFile[], rows: Int32Array): Int32Array[][] {
  let end = 0;
  return files.map(({ summaries }) =>
    summaries.map(({ textKeys: { length } }) => {
      end += length;
      return rows.slice(end - length, end);
    }),
  );
}

/**
 * Settles all that depends on the whole dataset: language, scales, strays, duplicates and the facets to train.
 * The set does not depend on the order of the files, or on their parts. `known` are the facets of the dataset's live
 * version, which keep their names and scales where the files leave a choice.
 */
export function assembleDataset(imported: ImportedFile[], config: Config, known: Facet[] = []): Assembly {
  const alone = imported.map(({ report }) => report);
  checkSettings(alone, config);
  const reports = settleColumns(
    alone,
    config,
    known.map(({ name }) => name),
  );
  const files = imported.map(({ summaries }, file) => ({ summaries, report: reports[file] }));
  const unrated = unratedFacets(config);
  const pool = poolFiles(files, unrated);
  const spans = spansOf(files);
  pool.facets = pool.facets.map((facet) =>
    markScales(facet, spans, config, known.find(({ name }) => name === facet.name)?.scale),
  );
  const all = new Int32Array(pool.size).map((_, entry) => entry);
  // Duplicates go first, so that a file uploaded twice has no more say in the language or a scale.
  const distinct = sortDistinct(
    all,
    pool,
    pool.facets.map(({ codes }) => codes),
  );
  const { languages, anyLanguage } = chooseLanguages(
    Array.from(distinct, (entry) => pool.languages[entry]),
    config,
  );
  const languageOf = (entry: number): number => indexOfLanguage(pool.languages[entry], languages);
  const isNative = (entry: number): boolean => anyLanguage || pool.languages[entry] === '' || languageOf(entry) >= 0;
  const native = distinct.filter(isNative);

  const facets = pool.facets.map((facet) => readFacet(facet, native, config));
  // Cells that differ can be the same rating, as a blank and a 0 are.
  const reviews = sortDistinct(
    native,
    pool,
    facets.map(({ points }) => points),
  );
  const summaries = facets.map((facet) => summarise(facet, reviews, !unrated.includes(facet.name)));
  const trained = facets.filter((_, index) => !summaries[index].leftOut);
  // With nothing to train, the report still counts the reviews that have a rating.
  const counted = trained.length > 0 ? trained : facets;
  const isUseful = (entry: number): boolean => unrated.length > 0 || isRated(counted, entry);
  const used = reviews.filter(isUseful);
  if (used.length > LIMITS.trainingReviews) throw tooManyReviews();

  const rows = new Int32Array(pool.size).fill(-1);
  for (let row = 0; row < used.length; row++) rows[used[row]] = row;
  const textKeys = new Float64Array(used).map((entry) => pool.textKeys[entry]);
  const set: TrainingSet = {
    size: used.length,
    facets: trained.map(({ name, scale }) => ({ name, scale })),
    leftOut: summaries.flatMap(({ leftOut }, index) =>
      leftOut ? [{ name: facets[index].name, reason: leftOut }] : [],
    ),
    ratings: trained.map(({ points }) => new Int8Array(used.map((entry) => points[entry]))),
    textKeys,
    foldKeys: foldKeysOf(textKeys, used, pool.sketches),
    characters: used.reduce((sum, entry) => sum + pool.textLengths[entry], 0),
    languages,
    rowLanguages: new Int8Array(used.map(languageOf)),
    anyLanguage,
  };
  const report: DatasetReport = {
    reviews: set.size,
    rows: totalOf(files.map((file) => file.report.rows)),
    language: anyLanguage ? undefined : languages[0],
    languages,
    facets: Object.fromEntries(facets.map(({ name }, index) => [name, summaries[index]])),
    skipped: reportRows(files, pool, rows, (entry) => {
      if (!isNative(entry)) return 'other-language';
      return isUseful(entry) ? 'duplicate' : 'no-rating';
    }),
    skippedCells: reportCells(files, pool, facets),
    dateOrder: dateOrderOf(alone),
    files: reports,
  };
  return { set, rows: splitByPart(files, rows), report };
}

/** Refuses a dataset in which no facet can be trained, with each facet's reason. */
export function checkTrainable({ facets, skipped, files }: DatasetReport): void {
  if (Object.values(facets).some(({ leftOut }) => !leftOut)) return;
  if (files.length === 0) throw new FacetrateError('no-reviews', 'There is no file of reviews to train on.');
  const namesWith = (reason?: string): string[] =>
    Object.keys(facets).filter((name) => facets[name].leftOut === reason);
  const reasons = [
    ...new Set(Object.values(facets).map(({ leftOut }) => `${quoteAll(namesWith(leftOut))}: ${leftOut}.`)),
    ...skipped.map(({ count, message }) => `${countOf(count, 'row')} skipped: ${message}.`),
  ];
  throw new FacetrateError('too-few-ratings', `No facet can be trained. ${reasons.join(' ')}`);
}

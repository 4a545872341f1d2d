import { REPRESENTATIONS, type SvrSettings } from '../../config/recipe-settings.ts';
import type { Shard } from '../../dataset/training-set.ts';
import { FacetrateError } from '../../errors.ts';
import type { Examples } from '../../learn/examples.ts';
import { commonColumns, countPresence, rankByVariance, rankRoundRobin } from '../../learn/selection.ts';
import type { SparseRows } from '../../learn/sparse-rows.ts';
import type { Svm } from '../../learn/svm.ts';
import { fitSvm } from '../../learn/svm-training.ts';
import { TermCounter } from '../../learn/term-counter.ts';
import { readInquirer } from '../../text/inquirer.ts';
import { lexiconOfValences, type OpinionLexicon } from '../../text/opinion-lexicon.ts';
import { vaderValences } from '../../text/valences.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import type { TrainingTask } from '../recipe.ts';
import { starsOf } from '../regression.ts';
import { levelOf, termsOf } from './terms.ts';

/** Every review's term counts, by row. */
export interface TermMatrix {
  terms: string[];
  counts: SparseRows;
}

/** One shard's, in its own order and with its own columns. */
export interface ShardMatrix extends TermMatrix {
  rows: Int32Array;
}

export function lexiconOf({ config, attachments }: TrainingTask): OpinionLexicon {
  const name = config.svr.lexicon;
  if (!name) return lexiconOfValences(vaderValences());
  const file = attachments.find((attachment) => attachment.name === name);
  if (file) return readInquirer(file);
  throw new FacetrateError('bad-config', `svr.lexicon names ${name}, which is missing. Put it beside facetrate.json.`);
}

/** The terms of a representation, which holds those of the ones before it. */
const isIn = (representation: SvrSettings['representation'], term: string): boolean =>
  levelOf(term) <= REPRESENTATIONS.indexOf(representation);

export function extractTerms({ texts, rows }: Shard, task: TrainingTask): ShardMatrix {
  const lexicon = new Map(lexiconOf(task));
  const vocabulary = new Vocabulary();
  const counter = new TermCounter();
  for (const text of texts) {
    for (const term of termsOf(text, lexicon)) {
      if (isIn(task.config.svr.representation, term)) counter.add(vocabulary.add(term), 1);
    }
    counter.endRow();
  }
  return { terms: vocabulary.words, counts: counter.rows(), rows };
}

/** Numbers the terms as they first occur, going by rows, so that the sharding leaves no trace. */
export function mergeTerms(shards: ShardMatrix[]): TermMatrix {
  const reviews = shards.flatMap((shard) => Array.from(shard.rows, (row, place) => ({ shard, row, place })));
  const vocabulary = new Vocabulary();
  const counter = new TermCounter();
  for (const { shard, place } of reviews.sort((a, b) => a.row - b.row)) {
    const { starts, columns, values } = shard.counts;
    for (let at = starts[place]; at < starts[place + 1]; at++)
      counter.add(vocabulary.add(shard.terms[columns[at]]), values[at]);
    counter.endRow();
  }
  return { terms: vocabulary.words, counts: counter.rows() };
}

const RANKINGS = { mv: rankByVariance, rrmv: rankRoundRobin };
/** A term that occurs once has no variance, so selection would keep little else. */
const MIN_REVIEWS_TO_SELECT = 3;

/** Sections 2.3 and 3.2 of the paper: select features, weigh them by tf-idf, and fit ε-SVR. */
export function fitSvr(examples: Examples, terms: string[], points: number[], settings: SvrSettings): Promise<Svm> {
  const { representation, selection, share, kernel, c, epsilon } = settings;
  const presence = countPresence(examples);
  const minReviews = settings.minReviews ?? (selection === 'none' ? 1 : MIN_REVIEWS_TO_SELECT);
  const features = commonColumns(presence, 1).filter((column) => isIn(representation, terms[column]));
  let columns = features.filter((column) => presence.totals[column] >= minReviews);
  if (selection !== 'none')
    columns = RANKINGS[selection](presence, columns).slice(0, Math.ceil(share * features.length));
  const width = settings.gamma === 'auto' ? 1 / Math.max(1, columns.length) : settings.gamma;
  const gamma = kernel === 'rbf' ? width : undefined;
  return fitSvm(examples, { presence, columns }, { task: 'regress', targets: starsOf(points), c, epsilon, gamma });
}

/** The stacked recipe's first stage, with the heads fitted beside it in each fold. */
import type { EncoderId } from '../../encoder/encoders.ts';
import { LANGUAGES } from '../../text/languages/index.ts';
import type { TrainingTask } from '../recipe.ts';
import { FOLDS, joinFolds, type Prepared, prepareFolds, prepareSecondStage } from '../stacked/first-stage.ts';
import { type Fold, fitFold } from '../stacked/fold.ts';
import { InputReader } from '../stacked/input-reader.ts';
import { inputWidth } from '../stacked/inputs.ts';
import { THIS_THREAD } from '../threads.ts';
import { anchorsOf } from './anchors.ts';
import { type EncodedShard, encodedReviews } from './encoded-shard.ts';
import { blankInputs, meaningOf } from './meaning-inputs.ts';
import { MeaningReader } from './meaning-reader.ts';
import { type Heads, withoutWords } from './parameters.ts';
import { fitRatingHeads } from './rating-heads.ts';
import { SpanSample } from './span-heads.ts';
import { silenceWords } from './wordless.ts';

export interface EncoderPrepared {
  centre: Float32Array;
  /** The mean of the folds'. */
  heads: Heads;
  withWords: Prepared;
  /** The same reviews as they would be read in a language that the words' weights know nothing of. */
  wordless: Omit<Prepared, 'firstStage' | 'further'>;
}

const meanOf = (heads: Float32Array[]): Float32Array =>
  heads[0].map((_, at) => heads.reduce((total, head) => total + head[at], 0) / heads.length);

function meanHeads(folds: Heads[]): Heads {
  const mean = (kind: keyof Heads): Float32Array[] =>
    folds[0][kind].map((_, at) => meanOf(folds.map((heads) => heads[kind][at])));
  const [mentions, sentiment, levels] = [mean('mentions'), mean('sentiment'), mean('levels')];
  return { mentions, sentiment, levels, residuals: mean('residuals'), facet: mean('facet') };
}

export async function trainFirstStage(shards: EncodedShard[], task: TrainingTask): Promise<EncoderPrepared> {
  const { set } = task;
  const { width } = task.encoder as EncoderId;
  const facetCount = set.facets.length;
  const reviews = encodedReviews(shards, set.size, width);
  const sample = new SpanSample(reviews, anchorsOf(task), shards[0].anchors, width);
  const { centre } = sample;
  const further = blankInputs(set.size, facetCount);
  const [withWords, wordless] = [0, 1].map(() => new Float32Array(set.size * inputWidth(facetCount)));
  const foldHeads: Heads[] = [];

  function readFold(fold: Fold): void {
    const { corpus, parser, scoreReview, models } = fold;
    const mentions = sample.fitMentions(fold, facetCount);
    const rated = fitRatingHeads(fold, reviews, centre, mentions);
    const heads = { mentions, ...rated, sentiment: sample.fitSentiment(fold, rated.facet[0]) };
    foldHeads.push(heads);
    const readers = [withWords, wordless].map((inputs) => {
      const meanings = new MeaningReader(parser.languages, facetCount, inputs === withWords);
      const own = inputs === withWords ? models : withoutWords(models);
      return { inputs, meanings, reader: new InputReader(parser, scoreReview, own, facetCount, meanings) };
    });
    for (const row of fold.heldOut) {
      const meaning = meaningOf(reviews[row], centre, heads);
      further.values.set(meaning.inputs, row * meaning.inputs.length);
      for (const { inputs, meanings, reader } of readers) {
        meanings.load(meaning);
        inputs.set(reader.read(corpus.load(row), corpus.language), row * inputWidth(facetCount));
      }
    }
  }

  const scanned = shards.map((shard) => shard.scanned);
  const shared = await prepareFolds(scanned, task, THIS_THREAD, Object.keys(LANGUAGES));
  const fits = FOLDS.map((fold) => fitFold(shared, fold));
  for (const fold of fits) readFold(fold);
  const fitted = joinFolds(shared, fits);
  silenceWords(wordless, facetCount);
  const { inputs, folds, tone, shifts } = prepareSecondStage(fitted, wordless, set, further);
  return {
    centre,
    heads: meanHeads(foldHeads),
    withWords: prepareSecondStage(fitted, withWords, set, further),
    wordless: { inputs, folds, tone, shifts },
  };
}

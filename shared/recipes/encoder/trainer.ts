import { languagesOf } from '../../encoder/default-encoder.ts';
import type { EncoderId } from '../../encoder/encoders.ts';
import type { Trainer } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';
import { type SecondStage, trainSecondStage } from '../stacked/second-stage.ts';
import { memoryOf, trainer as stacked } from '../stacked/trainer.ts';
import { CONTRASTS } from './contrasts.ts';
import { type EncodedShard, encodeShard } from './encoded-shard.ts';
import { type EncoderPrepared, trainFirstStage } from './first-stage.ts';
import type { EncoderParameters } from './parameters.ts';
import { haveWords, heldOutByLanguage, otherRules } from './wordless.ts';

// What `prepare` needs beyond the stacked recipe's memory: the samples that the heads are fitted on, and a byte for
// each component of each span's vector.
const SAMPLE_BYTES_PER_COMPONENT = 800_000;
const CHARACTERS_PER_SPAN = 50;
const BYTES_PER_REVIEW = 500;
const BYTES_PER_REVIEW_AND_FACET = 150;

type Fit = Record<'withWords' | 'wordless', SecondStage>;

export const trainer: Trainer<EncodedShard, EncoderPrepared, Fit, EncoderParameters> = {
  plan(task) {
    seedsOf(task);
    const { characters, size, facets } = task.set;
    const { width } = task.encoder as EncoderId;
    const vectors = width * (SAMPLE_BYTES_PER_COMPONENT + size + characters / CHARACTERS_PER_SPAN);
    return memoryOf(task.set) + vectors + size * (BYTES_PER_REVIEW + BYTES_PER_REVIEW_AND_FACET * facets.length);
  },
  shardCharacters: 500_000,
  extract: encodeShard,
  prepare: trainFirstStage,
  fit: ({ withWords, wordless }, facet, { set }) => ({
    withWords: trainSecondStage(withWords, facet, set),
    wordless: trainSecondStage({ ...withWords, ...wordless }, facet, set),
  }),
  combine({ centre, heads, withWords, wordless }, fits, task) {
    const { set, config } = task;
    const merged = fits.map(({ withWords: own, wordless: other }) => ({
      ...own,
      heldOut: heldOutByLanguage(own.heldOut, other.heldOut, set),
      informed: own.informed && other.informed && heldOutByLanguage(own.informed, other.informed, set),
    }));
    const { parameters, facets } = stacked.combine(withWords, merged, task);
    const otherLanguages = config.language === undefined ? languagesOf(config.encoder) : [];
    const hasWords = haveWords(set);
    return {
      parameters: {
        encoder: task.encoder as EncoderId,
        contrasts: CONTRASTS,
        centre,
        heads,
        withWords: parameters,
        wordLanguages: set.languages.filter((_, at) => hasWords[at]),
        wordless: {
          languages: otherRules(withWords.firstStage, task),
          tone: wordless.tone,
          facets: fits.map((fit) => fit.wordless.models),
        },
        isMultilingual: languagesOf(config.encoder).length > 0,
      },
      facets,
      otherLanguages,
    };
  },
};

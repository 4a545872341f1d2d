/** What it takes to rate a review in a language whose words the model has not learned. */
import type { TrainingSet } from '../../dataset/training-set.ts';
import { LANGUAGES } from '../../text/languages/index.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import type { HeldOut, TrainingTask } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';
import { inputWidth, OWN, ownStart, SHARED } from '../stacked/inputs.ts';
import { languageRules } from '../stacked/language-rules.ts';
import type { FirstStage, LanguageRules } from '../stacked/parameters.ts';
import { CONTRASTS } from './contrasts.ts';
import { UNLISTED } from './parameters.ts';

/** With fewer reviews than this, a second language's words add nothing to what the encoder reads in it. */
const FEWEST_FOR_WORDS = 150;

/** The inputs that mean the same in any language. */
const NEUTRAL_SHARED = [SHARED.clauseTone, SHARED.meanSentiment, SHARED.mixed, SHARED.brevity];
const NEUTRAL_OWN = [OWN.sentiment, OWN.mentions, OWN.mentionShare, OWN.mentioned];

/** Zeroes all the other inputs of every review, so that the second stage gives them no weight. */
export function silenceWords(inputs: Float32Array, facetCount: number): void {
  const width = inputWidth(facetCount);
  const facets = Array.from({ length: facetCount }, (_, facet) => ownStart(facet, facetCount));
  const kept = new Set([...NEUTRAL_SHARED, ...facets.flatMap((own) => NEUTRAL_OWN.map((place) => own + place))]);
  for (let at = 0; at < inputs.length; at++) if (!kept.has(at % width)) inputs[at] = 0;
}

/** By index into the set's languages: whether its reviews are rated with the words' weights. */
export const haveWords = ({ languages, rowLanguages }: TrainingSet): boolean[] =>
  languages.map((_, at) => at === 0 || rowLanguages.filter((own) => own === at).length >= FEWEST_FOR_WORDS);

/** Rules for the languages with word lists that the dataset lacks, and last for those with none. */
export function otherRules({ words, languages }: FirstStage, task: TrainingTask): LanguageRules[] {
  const vocabulary = new Vocabulary(words.split(' '));
  const listed = Object.keys(LANGUAGES)
    .filter((code) => !languages.some((rules) => rules.code === code))
    .map((code) =>
      languageRules(
        code,
        vocabulary,
        seedsOf(task, code).map(({ keywords }) => keywords),
      ),
    );
  const { grammar, valences, keywords } = languages[0];
  const unlisted = {
    code: UNLISTED,
    grammar: { ...grammar, contrasts: CONTRASTS[''], trailingContrasts: [] },
    valences: new Float32Array(valences.length),
    lexicon: [],
    keywords: keywords.map(() => []),
  };
  return [...listed, unlisted];
}

/** Each review's estimate by the second stage that would rate it. Both have the same rows. */
export function heldOutByLanguage(withWords: HeldOut, wordless: HeldOut, set: TrainingSet): HeldOut {
  const hasWords = haveWords(set);
  const { rows } = withWords;
  function merged(part: 'scores' | 'probabilities'): Float32Array {
    const [own, other] = [withWords[part], wordless[part]] as Float32Array[];
    const each = own.length / rows.length;
    return own.map((value, at) =>
      hasWords[set.rowLanguages[rows[Math.floor(at / each)]]] === false ? other[at] : value,
    );
  }
  return { rows, scores: merged('scores'), probabilities: merged('probabilities') };
}

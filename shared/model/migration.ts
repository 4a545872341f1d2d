/** Opens a model of format 1, by writing out as data what that format left to the code. */
import type { LinearModel } from '../learn/linear.ts';
import type { OrdinalModel } from '../learn/ordinal.ts';
import type { FirstStage, StackedParameters } from '../recipes/stacked/parameters.ts';
import { isOverall, nameWords } from '../text/facet-names.ts';
import type { Grammar } from '../text/grammar.ts';
import { caveatOf } from './caveat.ts';
import type { ModelContents } from './contents.ts';

type Contents1 = Omit<ModelContents, 'languages' | 'scanner'> & { language?: string };
type Linear1 = Omit<LinearModel<Int16Array>, 'idf'> & { masses: Float32Array };

interface Stacked1 extends Pick<FirstStage, 'words' | 'wordHashes' | 'learnedWords' | 'pairs' | 'levelMeans'> {
  valences: Float32Array;
  keywords: string[][];
  review: Linear1;
  facetText: Linear1;
  ordinals: OrdinalModel[];
}

const list = (words: string): string[] => words.split(/\s+/);

const CONTRASTS = list(`but however although though whereas while whilst yet except
  pero aunque mais aber jedoch però maar porém`);

const GRAMMAR: Grammar = {
  contrasts: CONTRASTS,
  negators: list(`not no never nothing none nobody neither nor without hardly barely cannot cant dont doesnt didnt
    isnt wasnt arent werent wont wouldnt couldnt shouldnt hasnt havent hadnt aint didnot
    nunca ni pas jamais aucun aucune nicht kein keine keinen nie ohne non senza não nem niet geen nooit`),
  negationEnds: [',', '!', '?', ...CONTRASTS],
  trailingContrasts: [],
  continuations: [],
  separators: [],
  clauseNegators: [],
  alternatives: [],
  idioms: [],
};

const SHARED_INPUTS = list(`levelScore0 levelScore1 levelScore2 levelScore3 levelChance0 levelChance1 levelChance2
  levelChance3 praise blame balance titleValence negators length openingLength allTextScores allTextResiduals`);
const OWN_INPUTS = list('textPraise textBlame mentioned textScore textResidual nearValence');

const linear = ({ masses, ...model }: Linear1): LinearModel<Int16Array> => ({ ...model, idf: masses });

/** Format 1 took fewer names for the overall rating. It made keywords of any other, such as "Bewertung". */
const wasOverall = (name: string, keywords: string[]): boolean =>
  isOverall(name) && !nameWords(name).some((word) => keywords.some((own) => word.startsWith(own.replace('*', ''))));

function stacked({ parameters, facets, language = 'en' }: Contents1): StackedParameters {
  const { valences, keywords, review, facetText, ordinals, ...kept } = parameters as Stacked1;
  const residuals = facets.map((_, facet) => `residual${facet}`);
  return {
    ...kept,
    review: linear(review),
    facetText: linear(facetText),
    languages: [{ code: language, grammar: GRAMMAR, valences, lexicon: [], keywords }],
    overall: facets.reduce((bits, { name }, at) => bits | (Number(wasOverall(name, keywords[at])) << at), 0),
    inputNames: { tone: [], facet: [...SHARED_INPUTS, ...residuals, ...OWN_INPUTS], informed: [] },
    facets: ordinals.map((text) => ({ text })),
  };
}

export function fromFormat1(contents: Contents1): ModelContents {
  const { language, report, ...kept } = contents;
  return {
    ...kept,
    languages: language === undefined ? undefined : [language],
    scanner: { segments: false, elisions: [] },
    report: { ...report, facets: report.facets.map((facet) => ({ ...facet, caveat: caveatOf(facet) })) },
    parameters: contents.recipe === 'stacked' ? stacked(contents) : contents.parameters,
  };
}

/** The nouns that opinions are about. Function words stand in for a tagger, so that it works alike in each language. */
import { withoutAccents } from '../text/accents.ts';
import { type Corpus, isCovered, type Mention, reviewCount } from './corpus.ts';

/** At least this share of a subject's uses have an opinion attached. */
const LEAST_JUDGED = 0.12;
/** At least this share have that or a determiner, which a verb seldom has. */
const LEAST_NOUNLIKE = 0.25;
/** At least this share come straight after a determiner or before a copula, as "poor compared to" never does. */
const LEAST_SURE_NOUN = 0.04;
/** A word with a valence, such as "support" or "noise", is a subject only if a copula follows this share of its uses. */
const LEAST_WITH_COPULA = 0.12;
/** A noun that follows "this" so often is the reviewed item itself. */
const MOST_POINTED_AT = 0.12;
/** Fewer opinions than this are chance. */
const FEWEST_JUDGED = 3;
/** A noun goes by two words, as "air conditioning" does, if this share of its uses have the same word before it. */
const COMPOUND = 0.6;

/** By word id: 1 for the words of each class. */
type WordClasses = Record<
  'copulas' | 'determiners' | 'demonstratives' | 'modifiers' | 'contentWords' | 'nouns',
  Uint8Array
>;

function classify({ vocabulary, language, opinions }: Corpus): WordClasses {
  const { copulas, determiners, demonstratives, degreeWords, negators, contrasts, conjunctions, stopWords } = language;
  const modifiers = [...degreeWords, ...negators];
  const empty = vocabulary.flags(
    [copulas, determiners, demonstratives, modifiers, contrasts, conjunctions, stopWords].flat(),
  );
  const contentWords = empty.map((isEmpty, id) => Number(!isEmpty && /^\p{L}{3,}$/u.test(vocabulary.words[id])));
  return {
    copulas: vocabulary.flags(copulas),
    determiners: vocabulary.flags(determiners),
    demonstratives: vocabulary.flags(demonstratives),
    modifiers: vocabulary.flags(modifiers),
    contentWords,
    nouns: contentWords.map((isContent, id) => Number(isContent && !opinions[id])),
  };
}

/** The same for a noun's singular and plural, roughly, in each of the languages. */
function stemOf(word: string, code: string): string {
  const plain = withoutAccents(word);
  if (code === 'en') return plain.replace(/(?<=..)ies?$/, 'y').replace(/(?<=ch|sh|ss|x)es?$|(?<!s)s$/, '');
  return plain.replace(code === 'it' ? /(?<=...)h?[aeio]$/ : /(?<=....)(e?[sn]|[ex])$/, '');
}

/** Each possible noun's uses, its singular and plural together. */
function usesOfNouns(corpus: Corpus, { contentWords }: WordClasses): Mention[][] {
  const stopped = new Set(corpus.language.stopWords.map((word) => stemOf(word, corpus.code)));
  const stems = corpus.vocabulary.words.map((word, id) => (contentWords[id] ? stemOf(word, corpus.code) : ''));
  const uses = new Map(stems.filter((stem) => stem && !stopped.has(stem)).map((stem) => [stem, [] as Mention[]]));
  for (let sentence = 0; sentence < corpus.sentenceCount; sentence++) {
    for (let start = corpus.sentenceStarts[sentence]; start < corpus.sentenceStarts[sentence + 1]; start++) {
      uses.get(stems[corpus.ids[start]])?.push({ corpus, sentence, start, end: start + 1 });
    }
  }
  return [...uses.values()];
}

/** Whether the word so many places from a mention, in the same sentence, is of a class. */
function isAt({ corpus, sentence, start }: Mention, offset: number, wordClass: Uint8Array): boolean {
  const token = start + offset;
  const within = token >= corpus.sentenceStarts[sentence] && token < corpus.sentenceStarts[sentence + 1];
  return within && wordClass[corpus.ids[token]] === 1;
}

/** "the pitch", "the muddy pitch", "the lovely pitch". */
function isDetermined(use: Mention, { determiners, nouns }: WordClasses): boolean {
  const isDescribed = isAt(use, -1, nouns) || isAt(use, -1, use.corpus.opinions);
  return isAt(use, -1, determiners) || (isDescribed && isAt(use, -2, determiners));
}

/** "the pitch was muddy", "pitches are not very good", "a lovely pitch", "parcela muy bonita". */
function isJudged(use: Mention, classes: WordClasses): boolean {
  const { opinions, language } = use.corpus;
  const hasCopula = isAt(use, 1, classes.copulas);
  if (hasCopula && isDetermined(use, classes)) return true;
  let offset = hasCopula ? 2 : 1;
  while (isAt(use, offset, classes.modifiers)) offset++;
  if ((hasCopula || offset > 1 || language.adjectivesFollow) && isAt(use, offset, opinions)) return true;
  return isAt(use, -1, opinions) && !isAt(use, 1, classes.nouns);
}

/** Whether the word has a capital inside its sentence, as a town's name does. In German every noun has. */
function isProperName({ corpus, sentence, start }: Mention): boolean {
  const word = corpus.word(start);
  return corpus.code !== 'de' && corpus.sentences[sentence].text.includes(` ${word[0].toUpperCase()}${word.slice(1)}`);
}

/** The uses, taking in the word before each if the noun seldom goes without it. */
function asCompound(uses: Mention[], { nouns }: WordClasses): Mention[] {
  const byModifier = new Map<number, Mention[]>();
  for (const use of uses.filter((use) => isAt(use, -1, nouns))) {
    const id = use.corpus.ids[use.start - 1];
    if (!byModifier.has(id)) byModifier.set(id, []);
    byModifier.get(id)?.push({ ...use, start: use.start - 1 });
  }
  return [...byModifier.values()].find(({ length }) => length >= COMPOUND * uses.length) ?? uses;
}

/** The mentions of each noun that opinions are about, and that nothing covers yet. */
export function opinionTargets(corpus: Corpus): Mention[][] {
  const classes = classify(corpus);
  const isTarget = (uses: Mention[]): boolean => {
    const shareThat = (test: (use: Mention) => boolean): number => uses.filter(test).length / uses.length;
    const judged = uses.filter((use) => isJudged(use, classes));
    return (
      reviewCount(judged) >= FEWEST_JUDGED &&
      judged.length >= LEAST_JUDGED * uses.length &&
      shareThat((use) => isDetermined(use, classes) || isJudged(use, classes)) >= LEAST_NOUNLIKE &&
      shareThat((use) => isAt(use, -1, classes.demonstratives)) < MOST_POINTED_AT &&
      (isAt(uses[0], 0, classes.nouns) || shareThat((use) => isAt(use, 1, classes.copulas)) >= LEAST_WITH_COPULA) &&
      shareThat((use) => isAt(use, -1, classes.determiners) || isAt(use, 1, classes.copulas)) >= LEAST_SURE_NOUN &&
      shareThat(isProperName) < 0.5 &&
      shareThat(isCovered) < 0.5
    );
  };
  return usesOfNouns(corpus, classes)
    .filter(isTarget)
    .map((uses) => asCompound(uses, classes).filter((use) => !isCovered(use)));
}

/** A survey names its columns by whole questions. This finds what a question is about. */
import { anyOf, wordsOf } from './headers.ts';

export interface Question {
  /** The words that are left without those that any question has. */
  subject: string[];
  asksFor: 'rating' | 'count' | 'other';
}

const startsWith = (words: string): RegExp => new RegExp(`^${anyOf(words)} `);
const holds = (words: string): RegExp => new RegExp(`(?:^| )${anyOf(words)}(?: |$)`);

const CODE = /^\s*(?:Q(?:ID)?\d+[\w.#]*:|\d+[.)])\s+/i;
/** One line of a grid of questions, as in "Please rate [Food]" and "Please rate - Food". */
const GRID_LINE = /\[([^[\]]+)\]\s*$|(?: [-–]|[?:]) +([^?:]+)$/;
const OPENING = startsWith('please how what which rate\\s(?:the|our|your|each) tell describe on\\sa\\sscale');
const COUNTING = holds('how\\s(?:many|often|old|long) wie\\s(?:viele|oft|alt) combien cu[aá]nt[oa]s quant[ieoa]s?');
const RATING = holds(`rate rating score stars satisfied satisfaction likely happy pleased agree scale how\\s(?:was|were)
  bewerten zufrieden évaluez évalueriez notez satisfaite? califi[cq]\\S+ valor[ae]\\S* satisfech[oa] valut\\S+
  soddisfatt[oa] avali\\S+ satisfeit[oa] beoordeel\\S* tevreden`);
const FILLER = new RegExp(
  `^${anyOf(`\\d+ please how what which when where why was were is are do did does would will have has you your our us we
    the a an of on to in at for from with by about it this that these each any and or i my me be being rate rating score
    stars? give satisfied happy pleased likely agree scale out following today recent last friends? colleagues? family
    others visit stay experience tell much well find think feel
    wie waren? sind sie mit der die das dem den unsere?[mnr]? ihre?[mnr]? bitte bewerten würden zufrieden besuch
    comment vous votre notre êtes le la les l du de évaluez évalueriez notez satisfaite?
    cómo qué tan está con el los las su nuestr[oa] por favor califi[cq]\\S+ valor[ae] valoraría satisfech[oa] visita
    come il lo valut\\S+ quanto soddisfatt[oa] del della como o você avali\\S+ satisfeit[oa] com
    hoe u het onze over bent beoordeel\\S* tevreden`)}$`,
);

/** Undefined if the header is no question. */
export function questionIn(header: string): Question | undefined {
  const text = header
    .replace(CODE, '')
    .replace(/\([^()]*\)/g, '')
    .trim();
  const name = wordsOf(text).join(' ');
  const line = GRID_LINE.exec(text);
  const isAsked = /[?？¿]/.test(text) || OPENING.test(name) || (line?.[1] !== undefined && RATING.test(name));
  if (!isAsked && !(CODE.test(header) && name.includes(' '))) return undefined;
  const asksFor = COUNTING.test(name) ? 'count' : RATING.test(name) ? 'rating' : 'other';
  const subject = wordsOf(line?.[1] ?? line?.[2] ?? '').filter((word) => !FILLER.test(word));
  return { subject: subject.length > 0 ? subject : name.split(' ').filter((word) => !FILLER.test(word)), asksFor };
}

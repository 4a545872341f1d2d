import { withoutAccents } from './accents.ts';

/** Words of a facet's name that say nothing of its subject. */
const PADDING = /^(ratings?|scores?|stars?|reviews?|avg|average|and|for|of|the|in|to|de|la|und|\d+)$/;
const OVERALL = /^(overall|global[e]?|total|general|gesamt|note|nota|satisfaction|experience|recommend(ed|ation)?)$/;
/** Words for a rating, or for the whole, in the other languages that have topics. Without accents. */
const OVERALL_ABROAD = new Set(
  `valoracion puntuacion calificacion estrellas satisfaccion experiencia
  generale evaluation notation etoiles
  bewertung gesamtbewertung gesamtnote gesamteindruck gesamturteil insgesamt sterne zufriedenheit gesamtzufriedenheit
  valutazione voto punteggio giudizio stelle complessivo complessiva totale soddisfazione esperienza
  avaliacao pontuacao classificacao estrelas geral satisfacao
  beoordeling waardering cijfer eindcijfer totaal totaalscore algemeen algemene sterren tevredenheid ervaring
  ocena оценка рейтинг 評価 评分`.split(/\s+/),
);
/** As in "Reviewer_Score" or "User Rating": who rated, or how, and not what. */
const RATER = /^(reviewer|user|guest|customer|student|your|rate|label|ranking|liked?|thumbs?|voted|up)$/;

/** `staff_service_rating` and `StaffService` are both "staff", "service". */
export function nameWords(name: string): string[] {
  const spaced = name
    .normalize()
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase();
  const words = spaced.split(/[^\p{L}\p{M}\p{N}'’]+/u);
  return words.filter((word) => /\p{L}/u.test(word) && !PADDING.test(word));
}

/** Whether a facet rates the whole item, so that every sentence speaks of it. */
export const isOverall = (name: string): boolean =>
  nameWords(name).every((word) => OVERALL.test(word) || RATER.test(word) || OVERALL_ABROAD.has(withoutAccents(word)));

/** The overall facets, as bits. */
export const overallFacets = (facets: { name: string }[]): number =>
  facets.reduce((bits, { name }, facet) => (isOverall(name) ? bits | (1 << facet) : bits), 0);

/** What a column's name says of it, before any cell is seen. */
import type { ColumnSettings } from '../config/column-settings.ts';

/** A name without its case, spacing and punctuation, which is how names are compared. */
export const squash = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '') || name.trim();

const OF_REVIEW = '(?:customer|guest|user|your|full|data)?(?:reviews?)?';
const ofReview = (names: string): RegExp => new RegExp(`^(?=.)${OF_REVIEW}(?:${names})(?:text|review|full)?$`);

/** The parts of a review's text, in the order in which they are joined. */
export const TEXT_PARTS = {
  headline: ofReview('title|headline|header|heading|summary|subject|titel|titre|t[ií]tulo|titolo'),
  body: ofReview('|body|content|comments?|feedback|texte|texto|testo|kommentar|commentaire|comentario|commento'),
  pros: ofReview('pros?|positives?|like[ds]'),
  cons: ofReview('cons?|negatives?|dislike[ds]'),
  advice: ofReview('advice(?:to(?:management|mgmt))?'),
};

const ITEMS = `item hotel restaurant company employer firm airline airlines property listing movie film book offering
  beer drug vehicle clothing`.split(/\s+/);
/** These also name facets: a hotel's `business` service, a cruise's `ship`. */
export const ITEMS_OR_FACETS = `product business place venue ship cruise store shop app course game wine car professor
  instructor teacher doctor`.split(/\s+/);
const NOUNS = [...ITEMS, ...ITEMS_OR_FACETS];
/** Names for the item's column, the likeliest first. */
export const ITEM_NAMES = [
  'item',
  ...NOUNS.flatMap((noun) => [`${noun}id`, noun, `${noun}name`, `${noun}shortname`, `${noun}title`]),
  ...['asin', 'sku', 'locationid', 'locationname', 'brand'],
];
export const ID_NAMES = ['id', 'reviewid', 'reviewno', 'reviewnumber', 'commentid', 'uniqueid', 'uuid'];

/** Words of columns that hold prose, but not the reviewer's. */
const NOT_THE_REVIEW = /reply|replies|respon|answer|owner|translat|address|url|link|author|name|date|about|bio/;
export const mayBeReview = (header: string): boolean => !NOT_THE_REVIEW.test(squash(header));

export const configuredText = (settings: ColumnSettings): string[] => [settings.text ?? []].flat();

/** Whether any of these cells is the name of a text column. */
export function namesText(cells: string[], settings: ColumnSettings): boolean {
  const configured = configuredText(settings).map(squash);
  const names = cells.filter((cell) => cell.length <= 200).map(squash);
  return names.some((name) => configured.includes(name) || Object.values(TEXT_PARTS).some((part) => part.test(name)));
}

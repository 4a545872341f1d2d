/** How the names of columns are compared, and the names of a review's text, by which a header is found. */
import type { ColumnSettings } from '../config/column-settings.ts';

/** A name without its case, spacing and punctuation, which is how names are compared. */
export const squash = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '') || name.trim();

/** `staff_service` and `StaffService` are both "staff", "service". */
export const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKC')
    .replace(/WiFi/g, 'Wifi')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The source of a regular expression that matches any of some words or patterns, parted by white space. */
export const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

export const isSentence = (cell: string): boolean => /^(\S+\s+){3}\S/.test(cell) || /\p{Lo}{10}/u.test(cell);

/** Whether a name in the config means a header. A survey's "Q3: Any comments?" also goes by "Q3". */
export const isNamed = (header: string, name: string): boolean =>
  [header, header.split(': ')[0]].some((alias) => squash(alias) === squash(name));

const OF_REVIEW = '(?:customer|guest|user|your|full|data|other|additional)?(?:reviews?)?';
const ofReview = (names: string): string => `(?=.)${OF_REVIEW}${anyOf(names)}(?:text|review|full)?`;

/** The parts of a review's text, in the order in which they are joined, each with a pattern of its squashed names. */
export const TEXT_PARTS = {
  headline: ofReview(`title headline header heading summary subject titel titre t[ií]tulo titolo überschrift tytuł
    заголовок タイトル 标题 제목`),
  body: ofReview(`(?:) body content comments? feedback texte texto testo tekst kommentar commentaire coment[aá]rios?
    commento reseña recensione rezension recensie opinia komentarz yorum отзыв текст комментарий コメント レビュー 本文
    评论 리뷰`),
  pros: ofReview('pros? positives? like[ds]'),
  cons: ofReview('cons? negatives? dislike[ds]'),
  advice: ofReview('advice(?:to(?:management|mgmt))?'),
};
export type TextPart = keyof typeof TEXT_PARTS;

export const configuredText = (settings: ColumnSettings): string[] => [settings.text ?? []].flat();

function naming(parts: string[]): (cells: string[], settings: ColumnSettings) => boolean {
  const pattern = new RegExp(`^(?:${parts.join('|')})$`);
  return (cells, settings) =>
    cells.some(
      (cell) =>
        cell.length <= 200 &&
        (pattern.test(squash(cell)) || configuredText(settings).some((name) => isNamed(cell, name))),
    );
}

/** Whether any of these cells is the name of a text column. */
export const namesText = naming(Object.values(TEXT_PARTS));
/** The same, but a headline will not do, since a page of reviews may have a title of its own. */
export const namesBody = naming([TEXT_PARTS.body, TEXT_PARTS.pros, TEXT_PARTS.cons]);

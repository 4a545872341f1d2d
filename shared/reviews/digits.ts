/** Full-width forms, and the digits of the Arabic, Persian, Devanagari, Bengali and Thai scripts. */
const TYPED_OTHERWISE = /[\uff01-\uff5e\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\u0e50-\u0e59]/g;
const ZEROS = [0xe50, 0x9e6, 0x966, 0x6f0, 0x660];

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);
  return code > 0xff00 ? character.normalize('NFKC') : String(code - (ZEROS.find((zero) => zero <= code) ?? 0));
}

/** A number or a date as an ASCII keyboard would type it, with single spaces and no invisible marks. */
export const asTyped = (cell: string): string =>
  cell
    .replace(TYPED_OTHERWISE, plainCharacter)
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\u066b', '.')
    .replace(/\s+/g, ' ')
    .trim();

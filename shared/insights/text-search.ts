import { joined, type Sql, sql } from './store/sql.ts';

const SPACED = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u;

/** Only scripts that part their words with spaces have edges to match: "rat" is not in "great". */
function patternOf(term: string, isWhole: boolean): string {
  const trimmed = term.trim().normalize();
  const literal = trimmed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '[\\s-]+');
  const [start, end] = [trimmed.at(0), isWhole && trimmed.at(-1)].map((edge) => edge && SPACED.test(edge));
  return `${start ? '(?:^|[^\\pL\\pN])' : ''}${literal}${end ? '(?:$|[^\\pL\\pN])' : ''}`;
}

/** A term's longest run of plain letters, which a text that matches must hold however its accents are composed. */
const plainPartOf = (term: string): string =>
  term
    .normalize()
    .split(/[^a-zA-Z\d]/)
    .reduce((longest, run) => (run.length > longest.length ? run : longest))
    .toLowerCase();

/** Whether a review has a word that begins with one of `starts`, or is one of `words`. It needs all of `texts`. */
export function holdsAny(starts: string[], words: string[]): Sql {
  const patterns = [...starts.map((term) => patternOf(term, false)), ...words.map((term) => patternOf(term, true))];
  // The pattern is several times slower than a plain search, so that goes first.
  const mayHold = joined(
    [...starts, ...words].map((term) => sql`contains(lowered, ${plainPartOf(term)})`),
    ' OR ',
  );
  return sql`place IN (
    SELECT place FROM (
      SELECT place, CASE WHEN ${mayHold} THEN regexp_matches(nfc_normalize(text), ${patterns.join('|')}, 'i') END AS holds
      FROM (SELECT place, text, lower(text) AS lowered FROM texts)
    ) WHERE holds)`;
}

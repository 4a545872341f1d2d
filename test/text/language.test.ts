import { expect, test } from 'vitest';
import { refusalOf } from '../../shared/model/refusals.ts';
import { detectLanguages, languageName } from '../../shared/text/language.ts';

const findForeign = async (texts, language) =>
  (await detectLanguages(texts)).map((found, at) => refusalOf(texts[at], found, language && [language]) && found);

const BY_LANGUAGE = {
  en: 'The room was small but the staff were very helpful.',
  es: 'La habitación estaba sucia y el personal fue muy antipático.',
  fr: 'Personnel accueillant, literie confortable, emplacement idéal.',
  de: 'Das Zimmer war sauber und das Frühstück sehr gut.',
  it: 'La camera era pulita e il personale davvero gentile e disponibile.',
  pt: 'O quarto estava limpo e os funcionários foram muito simpáticos.',
  nl: 'De kamer was schoon en het personeel was erg vriendelijk.',
  pl: 'Pokój był czysty, a obsługa bardzo miła i pomocna.',
  fi: 'Huone oli siisti ja henkilökunta oli erittäin ystävällistä.',
  ru: 'Номер был чистый, персонал очень вежливый и внимательный.',
  ja: '部屋はとても清潔で、スタッフも親切でした。',
};

test('tells the language of a sentence, alone or among others', async () => {
  const texts = Object.values(BY_LANGUAGE);
  expect(await detectLanguages(texts)).toEqual(Object.keys(BY_LANGUAGE));
  expect((await Promise.all(texts.map((text) => detectLanguages([text])))).flat()).toEqual(Object.keys(BY_LANGUAGE));
});

test.each([
  '',
  'Great!',
  'Perfect location',
  'Muy bueno',
  '😍😍😍 10/10',
  'Lovely hotel<br /><br />Bed &amp; breakfast superb &#128077;',
  'ROOM DIRTY, SHOWER BROKEN, NEVER AGAIN',
  'Excellent service, delicious paella, tapas, sangria',
  'Crème brûlée was divine, soufflé was superb',
  'We stayed at La Casa del Mar in Los Angeles and the owner said "muy bien" a lot.',
  'Flexible schedule, decent benefits, smart colleagues, interesting projects, modern offices downtown',
])('%j is not foreign to English', async (text) => {
  expect(await findForeign([text], 'en')).toEqual([undefined]);
});

test("what is foreign depends on the dataset's language", async () => {
  const texts = [BY_LANGUAGE.en, BY_LANGUAGE.fi];
  expect(await findForeign(texts, 'en')).toEqual([undefined, 'fi']);
  expect(await findForeign(texts, 'fi')).toEqual(['en', undefined]);
  expect(await findForeign(texts, undefined)).toEqual([undefined, undefined]);
});

test('Danish is not foreign to Norwegian', async () => {
  const danish = ['Værelset var rent, og personalet var meget venligt og hjælpsomt hele ugen.'];
  expect([await findForeign(danish, 'en'), await findForeign(danish, 'no')]).toEqual([['da'], [undefined]]);
});

test('names a language in English', () => {
  expect(languageName('de')).toBe('German');
});

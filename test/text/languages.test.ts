import { describe, expect, test } from 'vitest';
import { isOverall } from '../../shared/text/facet-names.ts';
import { KeywordMatcher } from '../../shared/text/keyword-matcher.ts';
import { LANGUAGES } from '../../shared/text/languages/index.ts';
import { TOPIC_IDS } from '../../shared/text/languages/topic-ids.ts';
import { valenceOf } from '../../shared/text/lexicon.ts';
import { Scanner, wordsOf } from '../../shared/text/scanner.ts';
import { topicKeywords, topicNamed } from '../../shared/text/topics.ts';

const HOTEL_TOPICS = ['rooms', 'cleanliness', 'location', 'service', 'value'] as const;

function topicsIn(text, code) {
  const scanner = new Scanner();
  scanner.scan(text);
  const matcher = new KeywordMatcher(
    HOTEL_TOPICS.map((id) => topicKeywords(id, [code])),
    scanner.tokenCount,
  );
  const found = matcher.facetsIn(scanner, 0, scanner.tokenCount);
  return HOTEL_TOPICS.filter((_, topic) => found & (1 << topic));
}

describe.each([
  ['es', 'Habitaciones, Limpieza, Ubicación, Atención al cliente, Relación calidad-precio', 'Valoración general'],
  ['fr', 'Chambre, Propreté, Emplacement, Accueil, Rapport qualité/prix', 'Note générale'],
  ['de', 'Zimmer, Sauberkeit, Lage, Personal, Preis-Leistungs-Verhältnis', 'Gesamtbewertung'],
  ['it', 'Camera, Pulizia, Posizione, Servizio, Qualità/prezzo', 'Voto complessivo'],
  ['pt', 'Quartos, Limpeza, Localização, Atendimento, Custo-benefício', 'Avaliação geral'],
  ['nl', 'Kamers, Hygiëne, Ligging, Personeel, Prijs-kwaliteit', 'Algemene beoordeling'],
])('%s', (code, names, overall) => {
  test('facets may be named in it', () => {
    expect(names.split(', ').map((name) => topicNamed(name, [code]))).toEqual(HOTEL_TOPICS);
    expect([overall, ...names.split(', ')].map(isOverall)).toEqual([true, false, false, false, false, false]);
  });

  test("a topic's id still finds that topic", () => {
    // An Italian "camera" is a room.
    expect(TOPIC_IDS.filter((id) => topicNamed(id, [code]) !== id)).toEqual(code === 'it' ? ['camera'] : []);
  });

  test('its words are spelt as the scanner spells them', () => {
    const { topics, trades, valences, adjectivesFollow, ...lists } = LANGUAGES[code];
    const keywords = TOPIC_IDS.flatMap((id) => topicKeywords(id, [code]));
    const entries = [keywords, [...valences.keys()], ...Object.values(trades), ...Object.values(lists)].flat();
    const plain = entries.map((entry) => entry.replaceAll('*', ''));
    expect(plain.filter((entry) => wordsOf(entry).join(' ') !== entry)).toEqual([]);
  });
});

test.each([
  ['es', 'La habitacion estaba sucia', ['rooms', 'cleanliness']],
  ['fr', "L'accueil est chaleureux, a deux pas du metro", ['location', 'service']],
  ['de', 'Das Doppelzimmer ist ueberteuert', ['rooms', 'value']],
  ['it', 'Personale scortese, ma ottima posizione', ['location', 'service']],
  ['pt', 'Otima localizacao e bom preço', ['location', 'value']],
  ['nl', 'De kamer was vies', ['rooms', 'cleanliness']],
])('%s: "%s" speaks of %j, with or without its accents', (code, text, topics) => {
  expect(topicsIn(text, code)).toEqual(topics);
});

test.each([
  ['es', 'cómodas comodas', 'incómoda pesimo'],
  ['fr', 'agréables agreable', 'désagréable decevant'],
  ['de', 'schöne schoen', 'unfreundliches enttaeuscht'],
  ['it', 'gentilissimi pulita', 'scortese sporche'],
  ['pt', 'ótima otimo', 'péssimas horrivel'],
  ['nl', 'vriendelijke schoon', 'onvriendelijk vieze'],
])('%s: "%s" praise and "%s" complain', (code, praise, complaints) => {
  const signs = (words) => words.split(' ').map((word) => Math.sign(valenceOf(LANGUAGES[code].valences, word) ?? 0));
  expect([signs(praise), signs(complaints)]).toEqual([
    [1, 1],
    [-1, -1],
  ]);
});

test('dropping an accent does not give its valence to another word', () => {
  expect(valenceOf(LANGUAGES.de.valences, 'schon') ?? 0).toBe(0);
  expect(valenceOf(LANGUAGES.fr.valences, 'sale')).toBeLessThan(valenceOf(LANGUAGES.fr.valences, 'salé'));
});

import type { WrittenLanguage } from '../language-data.ts';
import { KEYWORDS } from './keywords.ts';
import { TOPIC_NAMES } from './topic-names.ts';
import { VALENCES } from './valences.ts';

/** Model-written. */
export const GERMAN: WrittenLanguage = {
  topicNames: TOPIC_NAMES,
  keywords: KEYWORDS,
  valences: VALENCES,
  adjectivesFollow: false,
  writesOutUmlauts: true,
  trades: {
    workplace: 'arbeitgeber* kollegen gehalt vorgesetzte* arbeitsklima arbeitszeit*',
    airline: 'flug flüge hinflug rückflug airline* fluggesellschaft* flugzeug*',
    cruise: 'kreuzfahrt* schiff',
    hotel: 'hotel hotels zimmer unterkunft',
    restaurant: 'restaurant lokal kellner* speisekarte das-essen gerichte',
    goods: 'produkt artikel gekauft verkäufer amazon',
    app: 'app android',
    delivery: 'paket* zusteller* lieferung',
    bank: 'bank *konto sparkasse',
    clinic: 'klinik* krankenhaus praxis *arzt *ärztin ärzte',
    course: 'kurs kurses dozent* seminar',
  },
  negators: 'nicht nichts nie niemals niemand kein keine keinen keinem keiner keinerlei ohne kaum weder wenig',
  contrasts: 'aber jedoch allerdings obwohl trotzdem dennoch sondern außer wobei',
  conjunctions: 'und sowie',
  copulas: 'ist sind war waren wirkt wirkte scheint schmeckt schmeckte funktioniert',
  determiners: `der die das den dem des ein eine einen einem einer im am vom zum zur beim mein meine meinen unser
    unsere unseren unserem ihre`,
  demonstratives: 'dieser diese dieses diesen diesem',
  degreeWords: 'sehr zu ziemlich wirklich echt so etwas ganz total absolut extrem recht immer auch leider äußerst',
  stopWords: `ich du er sie es wir ihr man mich mir uns ihn ihm ihnen sich wer was wo wann wie warum weil wenn dass
    daß ob als oder denn doch also an auf aus bei bis durch für gegen in mit nach neben seit über um unter von vor
    während wegen zwischen alle alles allem allen andere anderen jeder jede jeden jedes einige viel viele mehr beide
    selbst nur noch schon wieder hier dort da dann jetzt heute dabei dafür dazu mal sein bin gewesen haben habe hat
    hatte hatten werden wird wurde wurden können kann konnte muss soll will würde machen macht gemacht gibt gab geht
    kommt zwei drei vier fünf erste ersten zweite letzte letzten nächste ganze einzige ding sache teil seite art weise
    fall punkt rest ende grund zeit tag woche wochenende monat jahr stunde minute moment morgen abend nacht erfahrung
    erlebnis bewertung fazit stern note problem manko nachteil vorteil überraschung auswahl angebot menge niveau
    verhältnis ergebnis eindruck arbeit ort bereich leute mensch person herr dame frau mann freund freundin sohn
    tochter kunde gast gäste patient firma unternehmen marke laden haus hotel restaurant lokal flug airline produkt
    artikel gerät app bank klinik praxis krankenhaus kurs aufenthalt besuch reise urlaub kauf welt leben stadt groß
    große großen kleine kleinen neue neuen alte system idee name`,
};

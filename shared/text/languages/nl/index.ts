import type { WrittenLanguage } from '../language-data.ts';
import { KEYWORDS } from './keywords.ts';
import { TOPIC_NAMES } from './topic-names.ts';
import { VALENCES } from './valences.ts';

/** Model-written. */
export const DUTCH: WrittenLanguage = {
  topicNames: TOPIC_NAMES,
  keywords: KEYWORDS,
  valences: VALENCES,
  adjectivesFollow: false,
  trades: {
    workplace: 'werkgever* collegas salaris werksfeer werkdruk',
    airline: 'vlucht vluchten vliegtuig* gevlogen',
    cruise: 'cruise* schip',
    hotel: 'hotel hotels kamer kamers',
    restaurant: 'restaurant bediening gerechten het-eten gegeten',
    goods: 'product artikel gekocht verkoper aankoop',
    app: 'app android',
    delivery: 'bezorger* pakket* bezorgd bezorging',
    bank: 'bank hypotheek betaalrekening spaarrekening',
    clinic: 'kliniek ziekenhuis *arts dokter verpleeg*',
    course: 'cursus opleiding docent*',
  },
  negators: 'niet geen nooit niets niks niemand nergens zonder nauwelijks amper noch weinig',
  contrasts: 'maar echter hoewel alhoewel ondanks behalve terwijl',
  conjunctions: 'en bovendien',
  copulas: 'is zijn was waren lijkt leek smaakt smaakte werkt',
  determiners: 'de het een mijn onze ons hun je uw',
  demonstratives: 'dit deze',
  degreeWords: 'zeer heel erg te vrij best echt zo nogal wat ontzettend enorm altijd ook wel beetje',
  stopWords: `ik jij u hij zij ze wij we jullie men me mij hem haar hen zich die dat wie waar wanneer hoe waarom omdat
    want als dan of dus toch aan achter bij binnen boven buiten door in met na naar naast om onder op over per sinds
    tegen tijdens tot tussen uit van vanaf voor al alle alles allemaal ander andere elk elke ieder iedere iedereen
    iets enkele veel meer minder beide zelf alleen nog weer er hier daar nu toen vandaag even ben geweest hebben heb
    heeft had hadden worden wordt werd werden kunnen kan kon moet zal zou wil doen doet gedaan maken gaan gaat ging
    komen komt kwam twee drie vier vijf eerste tweede laatste volgende hele enige keer ding deel kant soort manier
    geval punt rest eind einde reden tijd dag week weken weekend maand jaar jaren uur uren minuut minuten moment
    ochtend avond nacht ervaring beoordeling recensie review ster sterren cijfer probleem problemen minpunt minpuntje
    pluspunt nadeel voordeel verrassing keuze aanbod hoeveelheid niveau verhouding resultaat indruk werk plek plaats
    mensen persoon meneer mevrouw dame man vrouw vriend vriendin zoon dochter klant gast patiënt bedrijf merk zaak
    winkel hotel restaurant vlucht product artikel apparaat app bank kliniek praktijk ziekenhuis cursus verblijf
    bezoek reis vakantie aankoop wereld leven huis stad groot grote kleine nieuw nieuwe oude systeem idee naam`,
};

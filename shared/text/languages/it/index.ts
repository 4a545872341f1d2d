import type { WrittenLanguage } from '../language-data.ts';
import { KEYWORDS } from './keywords.ts';
import { TOPIC_NAMES } from './topic-names.ts';
import { VALENCES } from './valences.ts';

/** Model-written. */
export const ITALIAN: WrittenLanguage = {
  topicNames: TOPIC_NAMES,
  keywords: KEYWORDS,
  valences: VALENCES,
  adjectivesFollow: true,
  trades: {
    workplace: 'colleghi stipendi* ambiente-di-lavoro ambiente-lavorativo carriera',
    airline: 'volo voli aereo compagnia-aerea',
    cruise: 'crocier* nave',
    hotel: 'hotel albergo camera camere stanza',
    restaurant: 'ristorante pizzeria trattoria camerier* piatti cibo',
    goods: 'prodotto articolo acquistato venditore amazon',
    app: 'app applicazione android',
    delivery: 'corriere pacco consegna',
    bank: 'banca conto-corrente filiale',
    clinic: 'clinica ospedale medico dottor* dentista infermier*',
    course: 'corso docente lezioni',
  },
  negators: 'non no né mai niente nulla nessun nessuno nessuna senza neanche nemmeno neppure poco',
  contrasts: 'ma però tuttavia sebbene nonostante tranne eccetto invece',
  conjunctions: 'e ed inoltre',
  copulas: 'è sono era erano sembra sembrava risulta funziona',
  determiners: `il lo la l i gli le un uno una del dello della dell dei degli delle al allo alla all ai alle dal dalla
    nel nella nell sul sulla mio mia nostro nostra loro suo sua`,
  demonstratives: 'questo questa quest',
  degreeWords: 'molto troppo abbastanza davvero veramente piuttosto così più super sempre anche un po estremamente',
  stopWords: `io tu lui lei noi voi mi ti si ci c vi ne me se che chi cui quale quando quanto come dove perché quindi
    o oppure a ad da di d in con su per tra fra verso dopo prima durante sopra sotto dentro fuori questi queste quello
    quella quelli quel tutto altro stesso ogni qualche alcuni molti tanto meno solo unico già ancora qui lì ora oggi
    poi quasi essere stato siamo avere ho ha abbiamo hanno aveva avuto fare fa fatto può andare dire detto due tre
    quattro cinque primo secondo ultimo volta cosa parte lato tipo modo caso punto resto fine complesso generale tempo
    giorno giornata settimana mese anno minuto momento mattina sera serata notte esperienza recensione opinione stella
    voto nota problema pecca neo sorpresa dettaglio scelta varietà quantità livello rapporto risultato lavoro luogo
    posto gente persona ragazzo signore uomo donna marito moglie amico amici figlio cliente ospite paziente azienda
    società compagnia marca struttura hotel albergo ristorante volo prodotto articolo app applicazione banca clinica
    ospedale corso negozio soggiorno visita viaggio vacanza acquisto mondo vita casa città grande piccolo nuovo
    sistema idea nome`,
};

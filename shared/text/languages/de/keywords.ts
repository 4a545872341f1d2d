import type { ByTopic } from '../language-data.ts';

/** Model-written. */
export const KEYWORDS: ByTopic = {
  work_life_balance: `work-life balance arbeitszeit* überstunden gleitzeit flexib* homeoffice home-office schicht*
    urlaub* stress* druck arbeitsbelastung privatleben`,
  career: `karriere* aufstieg* beförder* weiterbild* weiterentwick* entwicklung* schulung* fortbildung* lernen
    perspektive*`,
  culture: `*kultur werte kolleg* team teams zusammenhalt *klima *atmosphäre miteinander wertschätzung respekt*
    bürokrat*`,
  management: `vorgesetzt* chef chefs chefin führung* geschäftsführ* geschäftsleitung management manager* leitung
    teamleit* vorstand`,
  pay: `gehalt* gehälter lohn löhne bezahl* vergütung* bonus boni prämie* sozialleistung* benefits weihnachtsgeld
    urlaubsgeld`,
  diversity: 'vielfalt diversität gleichberechtig* diskrimin* rassis* sexis* frauen inklusion',
  job_security: 'arbeitsplatzsicherheit sicherer-arbeitsplatz kündigung* entlass* fluktuation befristet* stellenabbau',
  ground_service: `flughafen* check-in boarding schalter gate *gepäck* koffer* verspät* annull* anschlussflug* umbuch*
    lounge terminal`,
  seat: 'sitz sitze sitzen sitzplatz* sitzplätze* sitzabstand beinfreiheit beine knie *lehne* eng bequem* unbequem*',
  entertainment: `*unterhaltung* entertainment* film filme bildschirm* kopfhörer musik show shows animat* theater
    casino`,
  wifi: 'wlan w-lan wifi internet* verbindung empfang',
  embarkation: 'einschiff* ausschiff* terminal anleger zoll gepäck',
  excursions: '*ausflug* *ausflüge* landgang landgänge hafen häfen reiseleit* strand insel*',
  facilities: 'ausstattung *anlage lobby aufzug aufzüge fahrstuhl lift pool* garten *terrasse fitness*',
  spa: 'spa wellness* sauna* saunen massage* dampfbad whirlpool fitness* anwendung*',
  family: 'familie* kind kinder* baby* tochter sohn jugendlich*',
  pool: 'pool* schwimm* hallenbad strand* liegen sonnenschirm*',
  business: 'geschäftsreis* internet* wlan wifi computer drucker tagung* konferenz* meeting*',
  check_in: 'check-in checkin check-out checkout einchecken auschecken eingecheckt rezeption* empfang ankunft',
  cleanliness: `*sauber* *schmutz* dreck* *reinigung gereinigt geputzt putz* *hygien* staub* fleck* schimm* haare
    muffig* geruch stank gepflegt* ungepflegt* kakerlake* bettwanze*`,
  sleep: 'schlaf* geschlafen *lärm* laut laute lauter ruhig* ruhe hellhörig* schall* matratze* kissen bett betten hört',
  location: `lage gelegen liegt standort zentral* zentrum innenstadt altstadt umgebung gegend viertel nähe nahe
    entfernt fußläufig* zu-fuß gehminuten *bahnhof u-bahn s-bahn straßenbahn *haltestelle* *anbindung erreichbar
    abgelegen`,
  parking: 'parkpl* parken parkhaus parkmöglich* parkgebühr* *garage stellpl*',
  bathroom: 'bad bäder badezimmer* dusch* *wanne toilette* wc waschbecken handtuch handtücher* sanitär*',
  value: `preis* *preis *preise teuer* teure* überteuert* günstig* billig* kosten kostet gekostet euro € geld bezahl*
    schnäppchen`,
  breakfast: 'frühstück* buffet büfett kaffee brötchen rührei eier müsli saft aufschnitt',
  food: `*essen gegessen *speise* küche gericht gerichte* menü* mahlzeit* frühstück* *buffet dessert* nachtisch
    portion* lecker* köstlich* schmeck* geschmeckt geschmack* schmackhaft* fad fade gewürzt versalzen *fleisch fisch
    schnitzel steak* pommes pizza nudeln *salat* *suppe* burger brot soße* sauce*`,
  drinks: 'getränk* wein weine weinkarte bier biere cocktail* sekt kaffee bar',
  ambiance: `ambiente atmosphäre einrichtung eingerichtet deko* *gemütlich* musik beleuchtung stimmung flair terrasse
    aussicht laut romantisch*`,
  service: `*service *personal bedienung* bedient mitarbeiter* angestellte* team kellner* crew flugbegleit* rezeption*
    gastgeber* inhaber* wirt wirtin berat* betreu* *freundlich* hilfsbereit* zuvorkommend* aufmerksam* *höflich*
    herzlich* nett nette* *kompetent* bemüht`,
  rooms: `*zimmer *zimmern *zimmers kabine* suite* *bett *betten matratze* kissen bettwäsche bad dusche* handtücher*
    schrank möbel* teppich* balkon* fenster fernseher tv kühlschrank minibar klimaanlage heizung geräumig*`,
  delivery: '*liefer* versand* versendet verschickt zustell* zugestellt paket* angekommen',
  battery: 'akku* batterie* laufzeit laden aufladen ladezeit ladegerät* mah',
  fit: 'passform passt passen größe* sitzt eng zu-weit zu-klein zu-groß schnitt',
  ease_of_use: `einfach* intuitiv* *kompliziert* bedienung bedienen handhabung *übersichtlich* install* aufbau montage
    *anleitung* benutzerfreundlich*`,
  design: 'design* optik optisch* aussehen stil farbe* schick* hässlich*',
  sound: 'klang* klingt ton tonqualität sound* bass bässe höhen lautstärke lautsprecher* mikro*',
  screen: 'bildschirm* display* bild bildqualität helligkeit auflösung pixel* kontrast',
  camera: 'kamera* foto* bilder video* zoom objektiv* autofokus',
  performance: 'leistung* geschwindigkeit schnell* langsam* flüssig* ruckel* ladezeit*',
  features: 'funktion funktionen funktionsumfang feature* option* einstellung* modus',
  quality: `qualität verarbeit* *stabil* robust* *wertig* haltbar* langlebig* kaputt* gebrochen defekt* material*
    plastik`,
  returns: `rückgabe* retour* rücksend* zurückgeschickt zurückschicken *erstatt* umtausch* garantie* gewährleistung
    ersatz*`,
  packaging: '*verpack* karton* schachtel*',
  description: '*beschreibung beschrieben abgebildet abbildung irreführend* fälschung*',
  courier: '*fahrer zusteller* *bote *boten kurier*',
  tracking: 'sendungsverfolgung tracking* sendungsnummer zeitfenster',
  order_accuracy: 'falsche-bestellung falsch-geliefert falscher-artikel fehlte* unvollständig* vergessen vertauscht',
  stability: 'absturz abstürz* stürzt abgestürzt fehler* bug bugs hängt friert instabil* funktioniert-nicht',
  login: 'login* einlogg* ausgeloggt anmeld* passwort* kennwort* registrier* fingerabdruck authentifi*',
  ads: 'werbung werbe* banner* pop-up*',
  updates: 'update* aktualisier* neue*-version alte*-version',
  subscription: 'abo abos abonn* premium* kostenpflichtig* testphase vollversion',
  notifications: '*benachrichtig* push* mitteilung* erinnerung*',
  sync: 'synchron* backup* sicherung cloud offline',
  app: 'app apps webseite website homepage online-banking onlinebanking',
  fees: '*gebühr* entgelt* provision* dispo* konditionen',
  account: '*konto konto* konten iban',
  cards: 'karte karten kreditkarte* girocard debitkarte* *automat *automaten bargeld abheb* pin',
  transfers: 'überweis* überwiesen zahlung* lastschrift* dauerauftr* einzahl* transaktion*',
  loans: 'kredit kredite kredits darlehen* *finanzierung* zins* hypothek* tilgung*',
  branch: 'filial* schalter geschäftsstelle* öffnungszeit*',
  security: 'sicherheit* unsicher* betrug* gehackt phishing datenschutz*',
  doctor: '*arzt *arztes *ärzt* doktor* dr chirurg* therapeut*',
  nurses: 'pflege* *schwester* hebamme* *helferin*',
  appointments: 'termin termine* termins terminvergabe buchung* reservier*',
  waiting_time: 'warte* gewartet *schlange* *pünktlich* verspät* dauerte',
  treatment: 'behand* diagnos* operation* op therapie* untersuch* rezept* medikament* schmerz*',
  billing: '*rechnung* abgerechnet kostenvoranschlag krankenkasse zuzahlung*',
  communication: 'kommuni* erklär* aufklär* zuhören zugehört inform* antwort* rückruf* rückmeldung* erreichbarkeit',
  instructor: 'dozent* lehrer* trainer* kursleit* referent* professor* tutor* erklär*',
  content: '*inhalt* stoff thema themen lektion* modul* kapitel theorie beispiele* unterlagen skript*',
  assignments: '*aufgabe* übung* prüfung* klausur* quiz* projekt*',
  pace: 'tempo schwierigkeit* niveau anfänger* einsteiger* fortgeschritten* zu-schnell',
  videos: '*video* vorlesung* aufzeichnung* untertitel* ton',
};

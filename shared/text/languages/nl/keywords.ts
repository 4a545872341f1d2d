import type { ByTopic } from '../language-data.ts';

/** Model-written. */
export const KEYWORDS: ByTopic = {
  work_life_balance: `balans werktijd* werkdruk overuren overwerk* flexib* thuiswerk* rooster* verlof vakantiedagen
    stress* privé*`,
  career: 'carrière* loopbaan* doorgroei* groei* promotie* kansen ontwikkel* opleiding* training* leren',
  culture: '*cultuur waarden collega* team teams *sfeer samenwerking respect* waardering bureaucra*',
  management: 'manag* leiding* directie directeur* baas bazen teamleider* bestuur',
  pay: 'salaris* loon lonen beloning* betaald betaalt bonus* *vergoeding* arbeidsvoorwaarden pensioen* opslag',
  diversity: 'diversiteit inclusi* discrimin* racis* seksis* gelijkheid vrouwen',
  job_security: '*zekerheid ontsla* verloop reorganisatie* vast-contract tijdelijk*',
  ground_service: `luchthaven* vliegveld* incheck* boarding balie* gate *bagage* koffer* vertrag* vertraagd
    geannuleerd overstap* lounge terminal`,
  seat: 'stoel* zitplaats* beenruimte benen knieën *leuning* krap krappe comfortabel* oncomfortabel*',
  entertainment: `entertainment amusement film films scherm* koptelefoon* muziek show shows animatie* theater casino
    activiteiten`,
  wifi: 'wifi wi-fi internet* verbinding bereik signaal',
  embarkation: 'inschep* ontschep* terminal kade douane bagage',
  excursions: 'excursie* uitstap* haven havens gids* strand* eiland*',
  facilities: 'faciliteiten voorzieningen lobby lift liften zwembad* tuin *terras fitness*',
  spa: 'spa wellness* sauna* massage* stoombad jacuzzi bubbelbad fitness* sportschool',
  family: 'gezin* familie* kind kinder* kids baby* dochter* zoon* tiener*',
  pool: '*zwembad* zwemmen strand* ligbed* ligstoel* parasol*',
  business: 'zakelijk* zakenreis internet wifi computer* printer* vergader* congres* conferentie*',
  check_in: 'incheck* uitcheck* ingecheckt check-in check-out receptie* receptionist* ontvangst aankomst',
  cleanliness: `schoon* schone brandschoon proper* netjes vies vieze vuil* smerig* *hygiën* stof stoffig* vlek*
    schimmel* haren muf muffe stank stonk kakkerlak* bedwants*`,
  sleep: `slaap slapen geslapen nachtrust lawaai* herrie geluid* gehorig* rustig* stil stille matras* kussen* bed
    bedden hoor hoort`,
  location: `ligging locatie* gelegen ligt centraal centrale centrum binnenstad omgeving buurt wijk dichtbij vlakbij
    nabij ver-van loopafstand minuten-lopen *station metro tram* *halte openbaar-vervoer bereikba* afgelegen`,
  parking: 'parkeer* parkeren geparkeerd parking garage*',
  bathroom: 'badkamer* douche* bad ligbad toilet* wc wastafel* handdoek* sanitair* warm-water',
  value: `prijs* prijzen prijzig* duur dure duurder goedko* betaalba* voordelig* tarie* kosten kost kostte euro € geld
    betaal* betalen`,
  breakfast: 'ontbijt* buffet koffie broodjes croissant* eieren ei beleg jus',
  food: `eten gegeten *gerecht* maaltijd* keuken menu* diner* lunch* ontbijt* *buffet dessert* toetje* portie* lekker*
    heerlijk* smaak* smake* smaakte *vlees vis kip biefstuk friet* pizza* pasta salade* *soep *burger* brood saus*`,
  drinks: 'drank* drinken wijn* bier* cocktail* koffie bar',
  ambiance: `sfeer* ambiance inrichting ingericht interieur *gezellig* knus* muziek verlichting terras uitzicht
    rumoerig* romantisch*`,
  service: `*service personeel* bediening medewerk* ober obers serveerster* bemanning crew steward* receptie* eigena*
    gastheer gastvrouw gastvrij* *vriendelijk* *behulpzaam behulpzame attent attente *beleefd* onbeschoft* geholpen
    *professione* ontvangst`,
  rooms: `kamer kamers kamertje hotelkamer* slaapkamer* hut hutten suite* bed bedden matras* kussen* lakens beddengoed
    badkamer* douche* handdoek* kast meubel* meubilair tapijt vloerbedekking balkon* raam ramen tv televisie koelkast*
    minibar airco* verwarming ruime`,
  delivery: 'lever* geleverd bezorg* verzend* verzonden pakket* pakje in-huis op-tijd te-laat',
  battery: 'accu* batterij* opladen oplader* laadt mah',
  fit: 'pasvorm maat maten past passen valt strak* wijd te-klein te-groot',
  ease_of_use: `*makkelijk* eenvoudig* simpel* intuïtie* ingewikkeld* gebruiksvriendelijk* gebruiksgemak
    *overzichtelijk* install* montage handleiding*`,
  design: 'design ontwerp uiterlijk vormgeving stijl kleur* mooi mooie lelijk* afwerking',
  sound: 'geluid* klank klinkt audio bas volume speaker* luidspreker* microfoon',
  screen: 'scherm* display beeld* helderheid resolutie pixel* contrast',
  camera: 'camera* foto* video* zoom lens',
  performance: 'prestatie* snelheid snel snelle traag trage langza* krachtig* soepel* haper*',
  features: 'functie* functionaliteit* optie* instelling* mogelijkheden stand standen',
  quality: 'kwaliteit stevig* degelijk* robuust* duurza* kapot* gebroken defect* materia* plastic betrouwba*',
  returns: 'retour* geretourneerd terugstur* teruggestuurd terugbetal* geld-terug ruilen omruil* garantie vervang*',
  packaging: 'verpak* ingepakt doos dozen',
  description: 'beschrijving omschrijving beschreven omschreven afbeelding misleid* namaak',
  courier: '*bezorger* koerier* chauffeur* postbode',
  tracking: 'track trace tracking tijdvak* tijdslot*',
  order_accuracy: 'verkeerde-bestelling verkeerd-geleverd verkeerde-artikel ontbr* incompleet vergeten',
  stability: 'crash* bug bugs fout fouten foutmelding* storing* loopt-vast vastlop* instabiel* werkt-niet',
  login: 'inlog* ingelogd uitgelogd login aanmeld* wachtwoord* verificatie* vingerafdruk',
  ads: 'reclame* advertentie* banner* pop-up*',
  updates: 'update* bijgewerkt nieuwe-versie laatste-versie oude-versie',
  subscription: 'abonne* premium betaalde-versie gratis-versie proefperiode opzeg* lidmaatschap',
  notifications: 'melding* notificatie* pushbericht* herinnering*',
  sync: 'synchron* backup* back-up cloud offline',
  app: 'app apps website site internetbankieren mobiel-bankieren',
  fees: '*kosten tarie* provisie* commissie* boete*',
  account: '*rekening* afschrift* sparen spaargeld iban',
  cards: '*pasje bankpas* betaalpas* pinpas* creditcard* pinnen pincode *automaat contactloos',
  transfers: 'overboek* overschrijv* overmaken overgemaakt betaling* transactie* incasso* storting*',
  loans: 'lening* lenen hypothe* krediet* *rente aflos*',
  branch: 'kantoor kantoren filia* balie loket* openingstijden',
  security: '*veilig* fraude* oplicht* gehackt phishing privacy',
  doctor: '*arts *artsen dokter* dr chirurg* specialist* *therapeut*',
  nurses: 'verpleg* verpleeg* zuster* assistente* verloskundige* mondhygiënist*',
  appointments: 'afspraak afspraken inplann* ingepland reserver* boeking*',
  waiting_time: 'wacht wachten wachttijd* wachtrij* wachtlijst* gewacht in-de-rij op-tijd uitloop duurde',
  treatment: 'behandel* diagnose* operatie* ingreep therapie onderzoek* recept medic* pijn* nazorg',
  billing: 'factu* nota rekening* offerte* verzeker* eigen-risico',
  communication: `communic* uitleg* uitgelegd luister* geluisterd inform* antwoord* reactie* teruggebeld
    bereikbaarheid`,
  instructor: 'docent* leraar leraren lerares trainer* instructeur* begeleid* uitleg*',
  content: 'inhoud* *stof onderwerp* les lessen module* hoofdstuk* theorie voorbeelden *materiaal',
  assignments: 'opdracht* oefen* huiswerk toets* examen* tentamen* quiz* project*',
  pace: 'tempo niveau moeilijkheid* beginner* gevorderd* te-snel',
  videos: 'video* filmpje* college colleges opname* ondertitel* geluid',
};

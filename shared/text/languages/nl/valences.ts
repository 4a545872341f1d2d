/** Model-written valences, from -4 to 4, for Dutch words as reviews use them. */
export const VALENCES: [number, string][] = [
  [
    3.3,
    `uitstekend* uitmuntend* excellent* fantastisch* geweldig* fenomena* formidabel* genia* perfect* prachtig*
    schitterend* subliem* voortreffelijk* verrukkelijk* heerlijk* overheerlijk* onberispelijk* vlekkeloos vlekkeloze
    brandschoon onvergetelijk* uitzonderlijk* buitengewoon* super top topper* toppie beste klasse grandio* magnifiek*
    adembenemend* hemels* goddelijk* paradij* droom overtroffen overtreft compliment* pareltje aanrader superlekker*
    supervriendelijk* fabuleu* briljant* sensatione* voorbeeldig* hulde`,
  ],
  [
    2.3,
    `goed goede prima fijn fijne mooi* leuk* aangena* prettig* vriendelijk* klantvriendelijk* gastvrij* hartelijk*
    aardig* behulpza* attent attente gezellig* knus* sfeervol* comfortabel* lekker* smakelijk* smaakvol* aanbevel*
    aanbevolen aanraden tevreden* blij blije gelukkig* plezier* genoten genieten bevallen bevalt ideaal ideale optima*
    ruim ruime royaal royale elegant* luxe luxueu* stijlvol* charmant* liefdevol* bedankt dank dankjewel dankbaar
    graag sympathiek* deskundig* vakkundig* hoogwaardig* geslaagd* indrukwekkend* enthousiast* betrokken probleemloos
    boeiend* inspirerend* koopje keurig* verzorgd* lief lieve`,
  ],
  [
    1.4,
    `schoon schone proper* netjes nette licht lichte modern* rustig* stil stille centraal centrale snel snelle vlot
    vlotte stipt* makkelijk* gemakkelijk* eenvoudig* handig* praktisch* nuttig* intuïtie* goedko* betaalba* voordelig*
    gunstig* eerlijk* correct* compleet complete uitgebreid* gevarieerd* overvloedig* vers verse huisgemaakt*
    gerenoveerd* professione* beleefd* betrouwba* stevig* degelijk* robuust* duurza* stabiel* flexibel* soepel*
    overzichtelijk* duidelijk* helder* interessant* leerza* ontspann* gratis opgelost geholpen vertrouwen positief
    positieve mals malse sappig* knapperig* krokant* georganiseerd* transparant* geduldig* functione* respectvol*
    zacht* beter betere veilig* gebruiksvriendelijk* zorgvuldig* fris frisse efficiënt* voordeel pluspunt* waard`,
  ],
  [0, 'vriendelijkheid veiligheid slechts foto vuilnis duurt lastminute'],
  [
    -0.7,
    `maar echter gemiddeld* redelijk* oké oke gewoontjes basic simpel* klein kleine ouder* duur dure prijzig* minpunt*
    afgelegen beperkt* smal smalle donker* sober* acceptabel* dun dunne mwah`,
  ],
  [
    -1.7,
    `lawaai* herrie luid* rumoerig* gehorig* overlast geluidsoverlast oud oude verouderd* ouderwets* gedateerd*
    versleten verwaarloosd* achterstallig* traag trage langza* vertrag* vertraagd* wachten gewacht onvoldoende karig*
    matig* middelmatig* flauw* smakeloos smakeloze droog droge hard harde koud* lauw* taai* aangebrand* vet vette zout
    zoute klef* oncomfortabel* ongezellig* ongemak* storing* storend* probleem problemen fout* ontbr* gebrek* mist
    miste moeilijk* lastig* ingewikkeld* omslachtig* onoverzichtelijk* onduidelijk* verwarr* chao* rommel* overvol*
    piepklein* krap* vochtig* lekkage* lekte muf muffe benauwd* klacht* klagen nadeel nadelen jammer* helaas negatie*
    saai* gammel* wankel* instabiel* geannuleerd* onverschillig* ongeïnteresseerd* overschat* stress* kwijt verstopt*
    triest* onmogelijk* incompleet verkeerd* irrit* vervelend* crash* bug bugs zwak* onbereikba* slordig* lelijk*
    onhandig* tegenval* tegengevallen`,
  ],
  [
    -2.6,
    `slecht* vies vieze vuil vuile vlek* schimmel* stoffig* kapot* defect* teleur* onaangena* onprettig*
    onvriendelijk* klantonvriendelijk* onbeleefd* onbeschoft* bot botte brutaal brutale arrogant* chagrijnig*
    neerbuigend* incompetent* onbekwa* onkundig* onprofessione* nutteloos nutteloze onbruikba* gelogen leugen*
    misleid* onacceptabel* onaanvaardba* oneerlijk* respectloos vermijd* afrad* frustr* erger* boos boze kwaad stink*
    stank stonk giftig* gevaarlijk* onveilig* onbetrouwba* genegeerd spijt ontevreden* vervallen belachelijk* bedorven
    onhygiënisch* beroerd* ondermaats* zonde`,
  ],
  [
    -3.4,
    `verschrikkelijk* vreselijk* afschuwelijk* afgrijselijk* walgelijk* smerig* goor gore ranzig* ramp rampzalig*
    drama dramatisch* waardeloos waardeloze oneetba* ondraaglijk* nachtmerrie* oplicht* opgelicht afzetter* bedrog
    schand* rotzooi troep bagger kut* klote* kakkerlak* bedwants* erbarmelijk* abominabel* slechtste ergste haat
    hopeloos hopeloze voedselvergiftiging`,
  ],
];

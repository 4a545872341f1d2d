/** Model-written valences, from -4 to 4, for German words as reviews use them. */
export const VALENCES: [number, string][] = [
  [
    3.3,
    `ausgezeichnet* hervorragend* exzellent* fantastisch* phantastisch* fabelhaft* großartig* grandios* genial*
    perfekt* traumhaft* wunderbar* wunderschön* wundervoll* herrlich* erstklassig* einwandfrei* tadellos* makellos*
    sensationell* spitze spitzenklasse klasse super top köstlich* himmlisch* unvergesslich* überragend* herausragend*
    begeister* beste* bestens vorbildlich* unschlagbar* blitzsauber* picobello einmalig* exquisit* vorzüglich*
    phänomenal* atemberaubend* liebe lieben traum paradies* übertroffen hammer mega`,
  ],
  [
    2.3,
    `gut gute* toll tolle* prima schön schöne* schönste* angenehm* freundlich* herzlich* nett nette* hilfsbereit*
    zuvorkommend* aufmerksam* gemütlich* bequem* komfortab* lecker* schmackhaft* empfehl* empfohlen weiterempfehl*
    zufrieden* glücklich* freude gefreut gefallen gefällt genoss* genuss ideal* optimal* geräumig* großzügig* elegant*
    luxuriös* stilvoll* geschmackvoll* charmant* liebevoll* hübsch* danke* dank gerne wohlgefühlt gastfreund*
    sympathisch* kompetent* hochwertig* gelungen* überzeug* beeindruck* einfühlsam* engagiert* lob loben lobenswert*
    spaß erholsam* reibungslos* problemlos* spannend* schnäppchen kulant* familiär*`,
  ],
  [
    1.4,
    `sauber* hell helle* modern* ruhig* leise* zentral* schnell* zügig* pünktlich* unkompliziert* praktisch* nützlich*
    hilfreich* intuitiv* günstig* preiswert* fair faire* angemessen* ordentlich* vielfältig* abwechslungsreich*
    reichhaltig* reichlich* umfangreich* frisch* hausgemacht* gepflegt* renoviert* professionell* höflich*
    zuverlässig* stabil* robust* solide* langlebig* flexib* flüssig* übersichtlich* verständlich* interessant*
    lehrreich* entspann* kostenlos* gelöst geholfen vertrauen* positiv* zart* saftig* knusprig* organisiert* ehrlich*
    transparent* geduldig* funktional* respektvoll* weich* besser* lohnt passend* bemüht* schick* wertig* gründlich*
    prompt* fehlerfrei*`,
  ],
  [0, 'sauberkeit gutschein empfehlung lauter schwerpunkt schimmer mangels kaltgetränke'],
  [
    -0.7,
    `aber jedoch allerdings durchschnitt* mittelmäßig* mäßig* okay ok naja klein kleine* älter* teuer teure* manko
    abgelegen* begrenzt* eng enge* dunkel* dunkle* schlicht* spartanisch* akzeptab* ausbaufähig* gewöhnungsbedürftig*
    dünn*`,
  ],
  [
    -1.7,
    `laut laute lauten lautes lärm* hellhörig* alt alte alten altes veraltet* altmodisch* abgenutzt* abgewohnt*
    renovierungsbedürftig* vernachlässig* langsam* verspät* unpünktlich* warten gewartet unzureichend* dürftig* mager*
    fad fade geschmacklos* trocken* hart harte* kalt* lauwarm* zäh* verbrannt* fettig* versalzen* matschig* unbequem*
    ungemütlich* stör* gestört problem probleme* fehler* fehlt* fehlend* mangel mängel* schwierig* kompliziert*
    umständlich* unübersichtlich* verwirr* chao* überfüllt* überfordert* winzig* feucht* undicht* muffig* stickig*
    geruch beschwer* reklam* nachteil* schade leider negativ* langweil* wackel* instabil* storniert* gleichgültig*
    desinteress* lieblos* überteuert* überbewertet* stress* verloren* verstopft* traurig* unmöglich* unvollständig*
    falsch* nerv* genervt absturz abstürz* stürzt schwach* durchgelegen* hektisch* unzuverlässig* hässlich*`,
  ],
  [
    -2.6,
    `schlecht* schlimm* schmutz* verschmutzt* dreck* unsauber* ungepflegt* fleck* schimmel* staubig* kaputt* defekt*
    enttäusch* unangenehm* unfreundlich* unhöflich* unverschämt* frech* patzig* arrogant* herablassend* inkompeten*
    unfähig* unprofessionell* nutzlos* unbrauchbar* mangelhaft* minderwertig* gelogen lüge* irreführend* inakzeptab*
    unfair* respektlos* meiden abraten frust* ärger* verärgert* wütend* stink* stank gestank gefährlich* unseriös*
    ignor* bereu* unzufrieden* heruntergekommen* mies* lächerlich* mobbing verdorben* unhygienisch*`,
  ],
  [
    -3.4,
    `schrecklich* furchtbar* fürchterlich* grauenhaft* grausam* grauenvoll* entsetzlich* katastroph* desaster miserab*
    unterirdisch* ekel* eklig* widerlich* ungenießbar* unerträglich* unzumutbar* zumutung albtraum alptraum horror*
    abzock* betrug* betrüg* frechheit schande skandal* schrott* müll scheiß* beschissen* kakerlake* bettwanze*
    verdreckt* versifft* erbärmlich* schlechteste* schlimmste* hasse reinfall`,
  ],
];

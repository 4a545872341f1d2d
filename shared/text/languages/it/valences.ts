/** Model-written valences, from -4 to 4, for Italian words as reviews use them. */
export const VALENCES: [number, string][] = [
  [
    3.3,
    `eccellen* eccezional* ottim* fantastic* favolos* meravigli* straordinari* spettacolar* stupend* splendid*
    magnific* perfett* perfezione impeccabil* incantevol* incredibil* indimenticabil* squisit* delizios* sublim*
    superb* superlativ* strepitos* fenomenal* divin* bellissim* buonissim* pulitissim* gentilissim* comodissim*
    bravissim* consigliatissim* ador* entusiast* complimenti top paradis* gioiell* imbattibil* insuperabil*
    ineccepibil* mozzafiato magic* eccels* innamorat* genial* esemplar*`,
  ],
  [
    2.3,
    `buon buono buona buoni buone miglior migliore migliori bello bella belli belle bel piacevol* gradevol* gentil*
    cortes* cordial* accoglient* premuros* simpatic* disponibilissim* comod* confortevol* carin* grazios* consigli*
    raccomand* soddisf* content* felic* piaciut* piacere apprezz* ideal* gustos* saporit* spazios* elegant* raffinat*
    lussuos* efficien* efficac* grazie ringrazi* torner* ritorner* ospital* calor* bravo brava bravi brave curat*
    divertent* rilassant* affascinant* suggestiv* coinvolgent* strategic* super azzeccat* lodevol* invitant*`,
  ],
  [
    1.4,
    `bene ben pulit* ampi* luminos* modern* tranquill* silenzios* central* veloc* rapid* puntual* facil* pratic* util*
    intuitiv* economic* convenient* ragionevol* onest* corrett* adeguat* complet* vario varia abbondant* generos*
    fresc* fresch* genuin* casalingh* ristrutturat* attrezzat* professional* competen* preparat* disponibil* educat*
    attent* affidabil* robust* resistent* solid* flessibil* fluid* chiar* interessant* gratuit* conforme risolt*
    sorri* fiducia vantaggi* positiv* tener* croccant* organizzat* ordinat* trasparent* pazienza funzional* rispettos*
    morbid* legger* potent* stabil* valid* meglio celer* tempestiv* discret*`,
  ],
  [
    0,
    `completamente praticamente chiaramente attenzione tenere leggere leggermente utilizzo utilizzare utilizzato
    ordinato ordinare divieto contenuto lenticchie carne`,
  ],
  [
    -0.7,
    `ma però tuttavia normal* medio media mediamente sufficient* accettabil* basic* essenzial* spartan* piccol* caro
    cara cari care pecca pecche neo lontan* limitat* troppo strett* buio buia migliorabil* anonim* banal*`,
  ],
  [
    -1.7,
    `rumor* vecchi* datat* antiquat* usurat* logor* trascurat* trasandat* lent* ritard* attesa insufficient* scars*
    pover* mediocr* insipid* insapor* sciap* secc* duro dura duri dure fredd* tiepid* riscaldat* bruciat* crud* unto
    unta unti salat* scott* gommos* surgelat* scomod* fastidi* problem* error* manc* caren* difett* difficil*
    complicat* confus* disorganizz* disordin* caotic* caos affollat* minuscol* angust* umid* odore lament* reclam*
    svantaggi* peccato purtroppo negativ* noios* fragil* instabil* cancellat* indifferen* sopravvalutat* eccessiv*
    esagerat* carissim* costos* stress* perso smarrit* intasat* obsolet* precari* trist* impossibil* sbagliat*
    incomplet* sbrigativ* frettolos* approssimativ* disagi* inadeguat* bug crash* blocca`,
  ],
  [
    -2.6,
    `male mal cattiv* brutt* peggio* sporc* sporch* macchiat* macchie muffa polver* rott* guast* delu* sgradevol*
    spiacevol* antipatic* maleduca* scortes* sgarbat* scorbutic* arrogan* presuntuos* incompeten* incapac* inutil*
    inefficien* scadent* ingann* bugi* inaccettabil* inammissibil* ingiust* irrispettos* evita* sconsigli* frustr*
    arrabbiat* rancid* puzz* maleodorant* tossic* sfrutta* pericolos* disonest* ignorat* umilia* pentit* insoddisf*
    scontent* fatiscent* ridicol* assurd* inaffidabil* disservizi* squallid* avariat*`,
  ],
  [
    -3.4,
    `orribil* orrend* orrore terribil* tremend* pessim* malissimo bruttissim* sporchissim* schif* disgust* ripugnant*
    disastr* vergogn* scandal* indecen* indegn* immangiabil* imbevibil* insopportabil* incubo truff* ladri fregatura
    merda lurid* sudici* scarafagg* cimici penos* pietos* patetic* intossica* odio atroc* oscen* allucinant*`,
  ],
];

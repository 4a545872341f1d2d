/** Model-written valences, from -4 to 4, for Spanish words as reviews use them. */
export const VALENCES: [number, string][] = [
  [
    3.3,
    `excelente* excepcional* espectacular* extraordinari* fantástic* fabulos* fenomenal* genial* increíble*
    inmejorable* insuperable* impecable* impolut* impresionante* magnífic* maravill* perfect* estupend* espléndid*
    exquisit* delicios* sobresaliente* sublime* inolvidable* buenísim* riquísim* limpísim* amabilísim* comodísim*
    encant* brillante* soberbi* formidable* sensacional* óptim* joya gozada enhorabuena felicidades felicitaciones
    chapó enamor* fascin* idílic* inigualable* intachable* magistral* paraíso`,
  ],
  [
    2.3,
    `bueno buena buenos buenas buen mejor mejores agradabl* amable* amabilidad atent* acogedor* bonit* precios*
    hermos* lind* bell* cómod* confortable* cordial* simpátic* simpatía servicial* recomiend* recomendabl* recomendad*
    recomendamos recomendaría satisfech* satisfactori* content* feliz felices disfrut* gust* ideal* acierto acertad*
    sabros* rico rica ricos ricas espacios* elegante* lujos* eficaz eficaces eficiente* gracias agradec* volveré
    volveremos volvería repetir* repetiré placer placenter* grato grata gratamente hospitalari* cariños* detallista*
    ganga chollo privilegiad* estupendamente divertid* entretenid* notable* mimo esmer* majo maja majos chévere guay
    top`,
  ],
  [
    1.4,
    `bien limpi* ampli* luminos* modern* tranquil* silencios* céntric* rápid* puntual* fácil* práctico útil útiles
    intuitiv* económic* barat* asequible* razonable* correct* adecuad* complet* variad* abundante* generos* fresc*
    caser* cuidad* renovad* reformad* equipad* profesional* educad* competente* cercano fiable* seguro resistente*
    robust* durader* sólid* flexible* ágil* fluid* claro clara interesante* didáctic* ameno amena relaj* gratis
    gratuit* cumple* solucion* resolvi* ayud* sonri* sonrisa* confianza ventaja* destac* merece positiv* tiern* jugos*
    crujiente* ordenad* organizad* honest* transparente* paciencia funcional* coquet* cálid* calidez comodidad
    aconsej* favorit* mejoró respetuos* suave* liger* potente* nítid* estable`,
  ],
  [
    0,
    `precio precios limpieza completamente gusto espacio contenido contenidos cuidado atentado bienes lindero ampliar
    ampliación profesionales ayudante ricardo malla malta falsete grasa secador tardes`,
  ],
  [
    -0.7,
    `pero aunque normal normalit* regular* aceptable* básic* justit* pequeñ* antigu* sencillit* mejorable* caro cara
    caros caras pega lejos alejad* limitad* simple pasable* excesiv* demasiado estrech* oscur*`,
  ],
  [
    -1.7,
    `ruido* viej* anticuad* desgastad* deteriorad* descuidad* dejadez lent* lentitud tardaron tardan tardó retras*
    demora* espera esperando escas* insuficiente* pobre* floj* mediocre* insípid* soso sosa sosos seco seca duro dura
    duros duras frío fría fríos frías recalentad* quemad* crud* grasient* aceitos* salad* incómod* molest* problema*
    fallo* falla* error* falta faltaba* faltan carece* carencia* defect* difícil* complicad* confus* lío desorganiz*
    desorden* caótic* caos agobi* masificad* abarrotad* diminut* minúscul* enan* humedad* gotera* olor olía huele
    queja* reclam* inconveniente* lástima desgraciadamente lamentablemente negativ* aburrid* endeble* frágil*
    inestable* cancelad* cancelaron indiferen* desinterés sobrevalorad* carísim* estrés estresante* perdid* perdieron
    atascad* obsolet* precari* triste* inútilmente imposible* equivoc* incomplet* incorrect* impuntual* insegur*`,
  ],
  [
    -2.6,
    `mal malo mala malos malas peor peores suci* manchad* mancha* moho* roto rota rotos rotas rompi* averiad*
    estropead* decepci* desilusi* defraud* desagradabl* antipátic* maleducad* groser* borde bordes prepotente*
    arrogante* incompeten* inept* inútil* deficiente* cutre* abusiv* abuso* engañ* mentir* mienten inacept*
    inadmisible* injust* irrespetuos* descort* evit* desaconsej* frustr* enfad* indign* rancio* apest* maloliente*
    tóxic* explota* negligen* peligros* chapuz* fraude* timo robo ignor* desprecio* humill* arrepent* arrepient*
    insatisf* descontent*`,
  ],
  [
    -3.4,
    `horribl* horror* terribl* pésim* malísim* fatal nefast* asco asqueros* repugnante* desastr* lamentable*
    deplorable* vergüenza vergonzos* espantos* infame* insoportable* incomible* incomestible* pesadilla* estafa*
    ladrones sinvergüenza* basura porquería mierda mugr* cucaracha* chinches inmund* penos* patétic* intoxica* odio
    atroz bazofia`,
  ],
];

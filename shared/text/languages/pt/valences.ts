/** Model-written valences, from -4 to 4, for Portuguese words as reviews use them. */
export const VALENCES: [number, string][] = [
  [
    3.3,
    `excelen* excelên* excepciona* exceciona* espetacular* espectacular* extraordinári* fantástic* fabulos* fenomena*
    genia* incríve* impecáve* impressionante* magnífic* maravilh* perfeit* perfeição ótim* óptim* esplêndid* delicios*
    delícia* divin* sublime* soberb* sensaciona* inesquecíve* imperdíve* insuperáve* irrepreensíve* deslumbrante*
    ador* amei amamos amo encant* parabéns top paraíso paradisíac* lindíssim* limpíssim* brilhante* formidáve*
    exemplar* apaixon* primoros*`,
  ],
  [
    2.3,
    `bom boa bons boas melhor melhores agradáve* amáve* atencios* acolhedor* aconchegante* bonit* lind* belo bela
    belos belas confortáve* cordia* simpátic* simpatia gentil gentis gentileza prestativ* prestáve* solícit* recomend*
    satisfeit* satisfatóri* contente* feliz* gostei gostamos gostámos gostos* ideal ideais saboros* espaços* elegante*
    luxuos* requintad* charmos* eficaz* eficiente* eficiência obrigad* agradeç* agradec* voltarei voltaremos voltaria
    prazer* hospitaleir* carinh* caprich* privilegiad* divertid* legal bacana fixe show dedicad* surpreend* aprovad*
    relaxante*`,
  ],
  [
    1.4,
    `bem limpo limpa limpos limpas limpinh* ampl* iluminad* modern* tranquil* silencios* sossegad* calm* central
    rápid* rapidez pontua* fácil fáceis prátic* útil úteis intuitiv* econômic* económic* barato baratos acessíve*
    justo justa corret* adequad* complet* variad* farto farta fartos generos* fresc* fresquinh* caseir* cuidados*
    renovad* reformad* equipad* profissiona* educad* competen* confiáve* fiáve* seguro resistente* robust* duráve*
    sólid* flexíve* ágil ágeis fluid* claro clara interessante* didátic* grátis gratuit* cumpre resolv* ajud* sorri*
    confiança vantage* positiv* maci* suculent* crocante* organizad* honest* transparente* paciência funcional
    respeitos* suave* leve potente* nítid* estáve* cheiros* conforto`,
  ],
  [0, 'espaços completamente praticamente pontuação recomendação ampliar mala malas lente lentes secador'],
  [
    -0.7,
    `mas porém contudo normal regular* razoáve* aceitáve* básic* median* pequen* antig* simples caro cara caros caras
    longe afastad* limitad* demasiado estreit* escur* comum`,
  ],
  [
    -1.7,
    `barulh* ruído* ruidos* velh* antiquad* ultrapassad* desgastad* gasto gastas descuidad* desleix* lent* atras*
    demor* espera escass* insuficiente* pobre* frac* medíocre* insoss* insípid* seco seca duro dura duros duras frio
    fria frios frias morn* requentad* queimad* cru crua gorduros* oleos* salgad* desconfort* incômod* incómod*
    incomod* problema* falh* erro erros errad* falt* defeit* difícil difíceis dificuldade* complicad* confus* bagunç*
    desorganiz* caótic* caos lotad* apertad* minúscul* úmid* húmid* umidade humidade vazamento* infiltraç* cheiro
    queixa* reclam* inconveniente* infelizmente negativ* chato chata chatos frágil frágeis instáve* cancelad*
    indiferen* desinteress* caríssim* exagerad* excessiv* estress* perdid* extraviad* entupid* precári* trist*
    impossíve* incomplet* incorret* insegur* trava travando travou bug* abafad* feio feia desejar`,
  ],
  [
    -2.6,
    `mal mau má maus ruim ruins pior piores sujo suja sujos sujas sujeira sujidade manchad* mancha* mof* bolor*
    encardid* quebrad* partid* estragad* avariad* decep* deceç* dececion* desilu* desagradáve* antipátic* grosseir*
    grosseria grosso grossa rude* arrogan* incompeten* despreparad* inúte* inútil ineficien* deficiente* abus* engan*
    mentir* inaceitáve* inadmissíve* injust* desrespeit* descaso evit* desaconselh* frustr* irrit* indign* ranços*
    fedor fedid* fedia fedorent* tóxic* negligen* perigos* fraud* desonest* ignor* humilh* arrepend* insatisf*
    descontent* ridícul* absurd*`,
  ],
  [
    -3.4,
    `horríve* horror* terríve* péssim* nojo nojent* repugnante* asqueros* desastr* lamentáve* deploráve* vergonh*
    medonh* pavoros* insuportáve* intragáve* incomíve* pesadelo* golpe burla* roubo ladrões lixo porcaria merda bosta
    imund* baratas percevejo* patétic* intoxica* odiei odeio detest* podre*`,
  ],
];

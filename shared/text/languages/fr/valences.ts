/** Model-written valences, from -4 to 4, for French words as reviews use them. */
export const VALENCES: [number, string][] = [
  [
    3.3,
    `excellent* excellence exceptionnel* extraordinaire* fantastique* fabuleu* formidable* génial* géniaux incroyable*
    impeccabl* irréprochable* magnifique* merveill* parfait* perfection splendide* sublime* superbe* somptueu* exquis*
    délicieu* délice* succulent* divin* inoubliable* remarquable* sensationnel* ador* ravi ravie ravis ravies enchant*
    bravo félicitations régal* pépite paradis* top nickel exemplaire* époustoufl* magique* idyllique* imbattable*
    extra épatant* grandiose*`,
  ],
  [
    2.3,
    `bon bonne bons bonnes meilleur* agréabl* aimable* amabilité accueillant* attentionn* attentif* attentive*
    chaleureu* beau beaux belle belles joli* charmant* charme confortable* convivial* courtois* gentil* sympa*
    serviable* souriant* recommand* satisf* content contente contents heureu* plaisir* plaisant* appréci* aime aimé
    aimons idéal* savoureu* goûteu* spacieu* élégant* luxueu* raffiné* efficace* efficacité merci remerci* reviendr*
    bienveillan* super chouette* réussi* soigné* douillet* cosy passionnant* enrichissant* dévoué* prévenant* bonheur
    impressionn* coquet*`,
  ],
  [
    1.4,
    `bien propre propres lumineu* moderne* calme* tranquille* silencieu* central rapide* rapidité ponctuel* facile*
    pratique* utile* intuiti* économique* abordable* raisonnable* correct* complet complète varié* copieu* généreu*
    frais fraîche* fraîches rénové* équipé* professionnel* compéten* disponible* réacti* fiable* solide* robuste*
    durable* flexible* fluide* clair claire clairs claires intéressant* pédagog* reposant* gratuit* conforme* résolu*
    sourire confiance avantag* positi* tendre* croustillant* fondant* organisé* honnête* transparent* patience
    fonctionnel* rassur* respectueu* doux douce léger légère puissant* stable ergonomique* poli polie écoute paisible*
    authentique* performant* entretenu* mieux`,
  ],
  [0, 'bonjour bonsoir propriétaire bientôt satisfaction recommandation tendresse malle gratin rater'],
  [
    -0.7,
    `mais cependant toutefois moyen moyenne moyens basique* ordinaire* passable* banal* quelconque* petit petite
    petits petites ancien* cher chère chers chères bémol* loin excentré* limité* trop étroit* sombre* sommaire* bof
    perfectible*`,
  ],
  [
    -1.7,
    `bruit* bruyant* vieux vieille* vieillot* vieillissant* vétust* usé* usée défraîchi* démodé* abîm* néglig* lent
    lente lents lentes lenteur* retard* attente interminable* insuffisan* pauvre* médiocre* fade* insipide* sec sèche
    dur dure durs dures froid* tiède* réchauffé* brûlé* gras grasse salé salée salés surgelé* inconfort* gên*
    problème* souci* bug* beug* plantage* panne* erreur* manqu* défaut* difficile* compliqué* confus* désorganis*
    désordre chaotique* bondé* minuscule* exigu* humid* fuite* odeur* plainte* réclamation* inconvénient* dommage
    hélas malheureusement négati* ennu* fragile* instable* annulé* indifféren* surfait* excessi* exorbitant* onéreu*
    stress* perdu* bouché* obsolète* précaire* triste* impossible* incompl* incorrect* injoignable* pénible* agaç*
    laxis* expéditi* bâcl* moche* lourd lourde`,
  ],
  [
    -2.6,
    `mal mauvais* pire pires sale sales saleté* taché* taches moisi* poussi* cassé* défectueu* déçu* décev* décept*
    désagréabl* antipathique* impoli* malpoli* grossi* arrogan* hautain* mépris* incompéten* inutil* inefficace* abus*
    tromp* mensong* menteu* inacceptable* inadmissible* injuste* irrespect* évite* déconseill* frustr* colère énerv*
    rassis rance* pue puait puant* toxique* dangereu* malhonnête* ignor* humili* regrett* insatisf* mécontent*
    délabré* raté ratée agressi* douteu* ridicule* harcèl*`,
  ],
  [
    -3.4,
    `horrible* horreur* affreu* atroce* épouvantable* exécrable* abominable* catastroph* désastr* lamentable*
    déplorable* honte* scandal* dégoût* dégueu* répugnant* immonde* infect infecte infects infâme* immangeable*
    imbuvable* insupportable* cauchemar* arnaqu* escroc* voleur* nul nulle nuls nulles fuir fuyez merd* crass*
    insalubre* cafard* punaise* minable* pitoyable* intoxi* détest* odieu* pourri*`,
  ],
];

import type { ByTopic } from '../language-data.ts';

/** Model-written. */
export const KEYWORDS: ByTopic = {
  work_life_balance: `équilibre horaire* heures-sup* flexib* télétravail congés rtt stress charge-de-travail pression
    vie-privée vie-perso*`,
  career: 'carrière* évolu* promotion* opportunité* appren* formation* progress* compétences mobilité',
  culture: 'culture valeurs collègue* équipe* ambiance toxique* respect bienveillan* bureaucra*',
  management: `manag* direction directeur* directrice* patron* chef chefs responsable* hiérarchi* encadrement
    dirigeant* stratégie`,
  pay: 'salaire* salarial* rémunér* paie paye payé payés prime primes avantages augmentation* intéressement mutuelle',
  diversity: 'diversité inclusi* discrimin* racis* sexis* égalité parité femmes',
  job_security: 'stabilité stable licenci* turnover précaire* cdi cdd restructur*',
  ground_service: `aéroport* enregistrement embarquement comptoir* bagage* valise* retard* annul* correspondance*
    escale* terminal salon`,
  seat: 'siège* fauteuil* jambes genoux inclin* accoudoir* étroit* espace confort* inconfort*',
  entertainment: `divertissement* film films écran* casque* musique spectacle* animation* animat* théâtre casino
    activités`,
  wifi: 'wifi wi-fi internet connexion réseau débit',
  embarkation: 'embarqu* débarqu* terminal quai douane* bagage*',
  excursions: 'excursion* escale* port ports guide guides plage* île îles visites',
  facilities: `équipements installations infrastructures hall parties-communes ascenseur* piscine* jardin* terrasse*
    salle-de-sport`,
  spa: 'spa massage* sauna* hammam jacuzzi fitness salle-de-sport soins',
  family: 'famille* familial* enfant* bébé* ado ados fils fille filles',
  pool: 'piscine* plage* transat* baignade* nager parasol*',
  business: 'affaires internet wifi wi-fi ordinateur* imprimante* réunion* séminaire* conférence*',
  check_in: 'check-in checkin check-out checkout réception réceptionniste* arrivée enregistrement',
  cleanliness: `propre propres propreté sale sales saleté* impeccable* nickel ménage nettoy* hygièn* poussi* tache
    taches taché* moisi* crasse* cheveux poils cafard* punaise* odeur*`,
  sleep: `dormi* sommeil bruit* bruyant* calme* insonoris* isolation silenc* literie matelas oreiller* lit lits
    entend*`,
  location: `emplacement* localisation situé* situation placé* quartier* central centre-ville plein-centre proche
    proches proximité près-de près-du loin à-pied deux-pas minutes-de* métro gare tram* bus transports environs
    excentré*`,
  parking: 'parking* stationn* garer garé garage* voiturier*',
  bathroom: 'salle*-de-bain* sdb douche* baignoire* toilette* wc lavabo* serviette* sanitaires eau-chaude',
  value: `prix tarif* cher chère chers chères coût* abordable* économique* bon-marché onéreu* exorbitant* euros €
    argent payé payer addition supplément* rapport-qualité`,
  breakfast: 'petit*-déj* pdj buffet café croissant* viennoiserie* jus confiture* œufs oeufs',
  food: `nourriture repas plat plats cuisine cuisiné* menu* carte déjeuner* dîner* buffet entrée entrées dessert*
    portion* copieu* délicieu* savoureu* saveur* goût* fade* cuisson cuit* mang* viande* poisson* poulet frites pizza*
    pâtes salade* burger* pain sauce* fromage*`,
  drinks: 'boisson* vin vins bière* cocktail* apéritif* champagne café bar barman',
  ambiance: `ambiance atmosphère cadre déco décor* chaleureu* cosy musique éclairage salle terrasse vue bruyant*
    romantique* charme`,
  service: `service serviable* personnel accueil* équipe équipage serveur* serveuse* hôte hôtes hôtesse* steward*
    réception réceptionniste* patron* gérant* propriétaire* employé* conseiller* aimable* amabilité gentil* souri*
    attentionné* attentif* attentive* écoute courtois* poli polie impoli* professionnel* sympathique* désagréable*`,
  rooms: `chambre* cabine* suites lit lits literie matelas oreiller* draps salle*-de-bain* douche* baignoire*
    toilette* serviette* placard* mobilier meubl* moquette balcon* fenêtre* télé télévision tv frigo minibar clim
    climatisation chauffage spacieu* exigu*`,
  delivery: 'livraison* livré* livrer expédi* envoi colis reçu délai* retard*',
  battery: 'batterie* autonomie charge charger chargeur* recharg* piles mah',
  fit: 'taille* pointure* coupe serré* ample ajusté* trop-petit* trop-grand*',
  ease_of_use: `facile* facilité simple intuiti* compliqué* ergonomi* install* montage configur* notice mode-d-emploi
    interface`,
  design: 'design esthétique* look style couleur* joli* moche* finition*',
  sound: 'le-son du-son bon-son sonore* audio basses aigus volume enceinte* haut-parleur* micro',
  screen: 'écran* affichage image luminosité résolution pixel* contraste',
  camera: 'caméra* photo* vidéo* zoom objectif* capteur*',
  performance: 'performan* vitesse rapide* rapidité lent lente lenteur* puissan* fluide* rame',
  features: 'fonction fonctions fonctionnalité* option* réglage* paramètre* mode modes',
  quality: `qualité solide* solidité robuste* fragile* cass* matéri* matière* plastique défaut* défectueu* fiab*
    durable*`,
  returns: 'retour retours retourné* renvoy* rembours* garantie échange* remplac* sav',
  packaging: 'emball* carton* boîte* packaging',
  description: 'description descriptif conforme* décrit* annonce trompeu* contrefaçon*',
  courier: 'livreur* transporteur* chauffeur* coursier* facteur',
  tracking: 'suivi tracking créneau*',
  order_accuracy: 'erreur-de-commande mauvaise-commande manquant* manquai* incompl* oubli* substitu*',
  stability: 'bug* bogue* beug* plante* plantage* crash* erreur* fige* instable* fonctionne-plus marche-plus',
  login: 'connecter connexion déconnect* mot-de-passe identifiant* authentifi* empreinte inscription',
  ads: 'pub pubs publicit* bannière* pop-up*',
  updates: 'mise*-à-jour maj nouvelle-version dernière-version ancienne-version',
  subscription: 'abonn* désabonn* premium payant* essai-gratuit version-gratuite résili*',
  notifications: 'notif* alerte* rappel rappels',
  sync: 'synchro* sauvegard* cloud hors-ligne',
  app: 'app appli applis application* site en-ligne espace-client',
  fees: 'frais commission* agios cotisation* découvert pénalité*',
  account: 'mon-compte un-compte le-compte de-compte comptes relevé* épargne livret* rib iban',
  cards: 'carte cartes cb distributeur* retrait* sans-contact plafond*',
  transfers: 'virement* paiement* transaction* prélèvement* dépôt* chèque*',
  loans: 'prêt prêts crédit* emprunt* taux mensualité* financement*',
  branch: 'agence* guichet*',
  security: 'sécuri* fraud* pirat* arnaque* opposition confidentialité données-personnelles',
  doctor: 'médecin* docteur* dr dentiste* chirurgien* praticien* spécialiste* kiné* vétérinaire*',
  nurses: 'infirmi* soignant* sage*-femme*',
  appointments: 'rendez-vous rdv réserv* créneau* disponibilité*',
  waiting_time: 'attente attend* patienter queue retard* ponctu*',
  treatment: `soin soins traitement* diagnosti* opération* intervention* ordonnance* médicament* symptôme* douleur*
    prise-en-charge`,
  billing: 'factur* devis honoraires dépassement* mutuelle',
  communication: 'communi* expli* écoute* inform* réponse* répond* joindre injoignable*',
  instructor: 'prof profs professeur* formateur* formatrice* enseign* intervenant* tuteur* pédagog* explication*',
  content: 'contenu* programme* leçon* module* chapitre* notion* théori* exemples supports',
  assignments: 'exercice* devoirs examen* quiz* projet* évaluation* tp',
  pace: 'rythme difficulté* niveau débutant* trop-rapide trop-vite',
  videos: 'vidéo* enregistrement* sous-titre* audio',
};

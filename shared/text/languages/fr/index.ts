import type { WrittenLanguage } from '../language-data.ts';
import { KEYWORDS } from './keywords.ts';
import { TOPIC_NAMES } from './topic-names.ts';
import { VALENCES } from './valences.ts';

/** Model-written. */
export const FRENCH: WrittenLanguage = {
  topicNames: TOPIC_NAMES,
  keywords: KEYWORDS,
  valences: VALENCES,
  adjectivesFollow: true,
  trades: {
    workplace: 'collègues salaire* employeur télétravail salariés ambiance-de-travail',
    airline: 'vol vols avion compagnie-aérienne équipage',
    cruise: 'croisière* paquebot navire',
    hotel: 'hôtel hôtels chambre chambres',
    restaurant: 'restaurant resto serveur* serveuse* plats repas',
    goods: 'produit article acheté vendeur amazon',
    app: 'appli application android',
    delivery: 'livreur* colis livraison',
    bank: 'banque* bancaire*',
    clinic: 'clinique hôpital médecin* docteur dentiste infirmi*',
    course: 'ce-cours le-cours cette-formation formateur* professeur*',
  },
  negators: 'pas non ni jamais rien aucun aucune sans guère peu',
  contrasts: 'mais cependant pourtant toutefois néanmoins sauf malgré revanche quoique',
  conjunctions: 'et puis',
  copulas: 'est sont était étaient fut semble semblait reste fonctionne',
  determiners: 'le la l les un une des du au aux mon ma mes notre nos votre vos leur leurs son sa ses',
  demonstratives: 'ce cet cette',
  degreeWords: 'très trop assez vraiment plutôt si tellement plus bien super toujours aussi un extrêmement',
  stopWords: `je j tu il elle on nous vous ils elles me m te t se s lui eux moi y en c ça cela ceci ces celui celle
    ceux qui que qu quoi dont où quand comme comment pourquoi parce car donc or ou ne n à de d dans sur sous avec pour
    par chez vers entre avant après pendant depuis contre tout toute tous toutes autre même chaque quelque plusieurs
    certains beaucoup moins tant seul seule déjà encore ici là alors ainsi enfin surtout juste être été suis sommes
    avoir ai a avons avez ont avait avaient eu faire fait font aller va peut pouvoir faut dire dit voir deux trois
    quatre cinq premier première deuxième dernier dernière fois chose part partie côté type genre sorte façon manière
    cas point reste fin ensemble général temps jour journée semaine mois an ans année heure minute moment matin soir
    soirée nuit expérience avis commentaire étoile note problème souci bémol inconvénient surprise détail choix option
    variété quantité niveau rapport résultat travail lieu endroit adresse coin gens personne monsieur dame homme femme
    mari ami fils fille client clientèle patient entreprise société compagnie marque établissement hôtel restaurant
    resto vol produit article appli application banque clinique hôpital cours magasin séjour visite voyage vacances
    achat monde vie maison ville grand grande petit petite nouveau nouvelle système idée nom`,
};

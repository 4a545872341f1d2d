import type { WrittenLanguage } from '../language-data.ts';
import { KEYWORDS } from './keywords.ts';
import { TOPIC_NAMES } from './topic-names.ts';
import { VALENCES } from './valences.ts';

/** Model-written. */
export const PORTUGUESE: WrittenLanguage = {
  topicNames: TOPIC_NAMES,
  keywords: KEYWORDS,
  valences: VALENCES,
  adjectivesFollow: true,
  trades: {
    workplace: 'para-trabalhar ambiente-de-trabalho colegas salário* plano-de-carreira',
    airline: 'voo voos vôo avião companhia-aérea',
    cruise: 'cruzeiro* navio',
    hotel: 'hotel hotéis pousada hostel quarto quartos',
    restaurant: 'restaurante garço* comida pratos cardápio ementa',
    goods: 'produto artigo comprei vendedor amazon',
    app: 'app aplicativo aplicação android',
    delivery: 'entregador* encomenda entrega transportadora',
    bank: 'banco agência conta-corrente',
    clinic: 'clínica hospital médic* doutor* dentista enferm*',
    course: 'curso professor* aulas',
  },
  negators: 'não nem nunca jamais nada ninguém nenhum nenhuma sem tampouco pouco',
  contrasts: 'mas porém contudo entretanto todavia embora apesar exceto',
  conjunctions: 'e além',
  copulas: 'é são era eram foi foram está estão estava estavam fica ficou parece parecia funciona',
  determiners: 'o a os as um uma uns umas do da dos das no na nos nas ao aos pelo pela meu minha nosso nossa seu sua',
  demonstratives: 'este esta esse essa neste nesta nesse nessa deste desse',
  degreeWords: 'muito bastante demasiado tão mais bem super realmente extremamente sempre também um meio',
  stopWords: `eu tu ele ela nós eles elas você vocês me te se lhe mim isso isto aquilo aquele aquela estes esses que
    quem qual quando quanto como onde porque pois ou de em com para pra por até desde entre sobre sob após antes
    depois durante dentro fora tudo todo toda outro outra mesmo mesma cada algum alguma alguns algo muitos muita menos
    tanto vários único única só apenas já ainda aqui ali lá agora hoje ontem assim quase então ser sido estar ter tem
    têm tinha tive há havia fazer faz fez feito pode ir vai fui fomos dar dizer ver dois duas três quatro cinco
    primeiro primeira segundo último última vez vezes coisa parte lado tipo forma maneira modo caso ponto verdade
    dúvida pena falta resto fim final geral tempo dia semana mês meses ano hora minuto momento manhã tarde noite
    experiência opinião avaliação comentário estrela nota problema surpresa detalhe opção opções escolha variedade
    quantidade nível relação resultado trabalho lugar local sítio área gente pessoa rapaz moça senhor senhora homem
    mulher marido esposa amigo filho filha cliente hóspede paciente empresa companhia marca estabelecimento hotel
    pousada restaurante voo produto artigo app aplicativo aplicação banco clínica hospital curso loja estadia visita
    viagem férias compra mundo vida casa cidade grande pequeno novo nova sistema ideia nome`,
};

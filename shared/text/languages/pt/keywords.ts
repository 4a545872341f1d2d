import type { ByTopic } from '../language-data.ts';

/** Model-written. */
export const KEYWORDS: ByTopic = {
  work_life_balance: `equilíbrio horário* jornada* turno* horas-extra* flexib* flexív* home-office teletrabalho férias
    estresse stress carga-de-trabalho pressão vida-pessoal`,
  career: `carreira* crescer crescimento promoç* progressão oportunidade* aprend* formação treinamento*
    desenvolvimento`,
  culture: 'cultura valores colega* equipe* equipa equipas ambiente clima tóxic* respeito burocra*',
  management: 'chefe* chefia* gestão gestor* gerent* gerência diretor* direção líder* lideranç* supervisor* patrão',
  pay: 'salári* salarial remunera* ordenado* benefício* bônus bónus comiss* aumento* vale-refeição plr',
  diversity: 'diversidade inclus* discrimina* racis* machis* igualdade mulheres',
  job_security: 'estabilidade estável demiss* demitid* despedi* rotatividade contrato*',
  ground_service: `aeroporto* check-in embarque balcão portão bagage* mala malas atras* cancela* conexão escala
    terminal sala-vip fila filas`,
  seat: 'assento* poltrona* pernas joelhos reclin* apertad* espaço confortáve* desconfortáve*',
  entertainment: `entretenimento filme* tela telas ecrã* fones música espetáculo* show shows animação recreação teatro
    cassino atividades`,
  wifi: 'wifi wi-fi internet conexão sinal',
  embarkation: 'embarq* embarc* desembar* terminal cais alfândega bagage*',
  excursions: 'excurs* passeio* porto portos guia guias praia* ilha ilhas',
  facilities: `instalações estrutura saguão lobby áreas-comuns elevador* piscina* jardim jardins terraço academia
    ginásio`,
  spa: 'spa massage* sauna* jacuzzi hidromassagem academia ginásio tratamento*',
  family: 'família* criança* filho* filha* bebê* bebé* infantil berço miúdos',
  pool: 'piscina* praia* espreguiçadeira* nadar guarda-sol',
  business: 'negócios internet wifi wi-fi computador* impressora* reunião reuniões congresso* conferência*',
  check_in: 'check-in checkin check-out checkout recepção receção recepcionista* rececionista* chegada',
  cleanliness: `limp* sujo suja sujos sujas sujeira sujidade impecáve* higien* higiên* poeira pó mancha* mofo bolor
    cabelos baratas percevejo* cheiro* fedor assead* encardid*`,
  sleep: `dorm* sono descans* barulh* ruído* silênci* silenci* tranquil* sosseg* acústic* colchão colchões
    travesseiro* almofada* cama camas`,
  location: `localiza* situad* central centro bairro região zona perto próximo próxima próximos longe distante
    afastad* a-pé caminhada minutos-d* metrô metro estação ônibus autocarro* transporte* arredores`,
  parking: 'estaciona* garage* manobrista* vaga vagas',
  bathroom: 'banheiro* casa*-de-banho chuveiro* duche* ducha* banheira* sanita wc pia toalha* água-quente',
  value: `preço* caro cara caros caras caríssim* barato baratos econômic* económic* acessíve* tarifa* diária* custo*
    custa valor valores euros reais € dinheiro pagar paguei pagamos cobr* vale-a-pena`,
  breakfast: 'café-da-manhã pequeno*-almoço* buffet café pães bolo bolos suco* sumo* ovos frutas',
  food: `comida* comer comemos prato* cardápio* ementa* menu cozinha refeiç* jantar* almoç* buffet entrada entradas
    sobremesa* petisco* porção porções sabor* delicios* gostos* temper* carne* peixe* marisco* camarão bacalhau arroz
    frango pizza* massa massas salada* hambúrguer* lanche* pão molho*`,
  drinks: 'bebida* vinho* cerveja* chope chopp coquet* cocktail* drink* caipirinha* suco* café bar',
  ambiance: `ambiente atmosfera decora* aconchegante* acolhedor* música iluminação espaço esplanada vista barulh*
    romântic* elegante* charm*`,
  service: `serviço serviços atend* funcionári* pessoal equipe equipa staff empregad* colaborador* garço* tripulação
    comissári* recepção receção recepcionista* dono dona proprietári* gerente anfitri* atencios* prestativ* prestáve*
    simpátic* simpatia antipátic* educad* gentil gentis cordia* grosseir* profissiona* solícit*`,
  rooms: `quarto quartos apartamento* acomodaç* cabine* suíte* cama camas colchão colchões travesseiro* almofada*
    lençóis lençol banheiro* casa-de-banho chuveiro* duche toalha* armário* mobília mobiliário móveis carpete varanda*
    janela* tv televisão frigobar minibar ar-condicionado aquecimento espaços*`,
  delivery: 'entreg* envio* enviad* chegou encomenda* frete prazo* atras*',
  battery: 'bateria* autonomia carga carreg* recarreg* pilhas mah',
  fit: 'tamanho* caimento serviu veste numeração apertad* folgad* largo larga medidas',
  ease_of_use: `fácil fáceis facilidade simples intuitiv* complicad* instala* monta* configura* instruções manual
    interface`,
  design: 'design aparência estétic* visual estilo cor cores bonit* feio feia acabamento*',
  sound: 'som sons áudio graves agudos volume alto-falante* coluna microfone',
  screen: 'tela telas ecrã imagem brilho resolução pixel* contraste',
  camera: 'câmera* câmara* foto* vídeo* zoom foco lente*',
  performance: 'desempenho velocidade rápid* lent* potência potente fluid*',
  features: 'função funções funcionalidade* recurso* opção opções configurações modo modos',
  quality: `qualidade durab* duráve* resistente* robust* frágil frágeis quebr* partiu estrag* material materiais
    plástico defeit*`,
  returns: 'devol* reembols* estorn* troca trocas trocar garantia',
  packaging: 'embala* caixa caixas lacr*',
  description: 'descri* anunciad* anúncio enganos* falsifica* réplica',
  courier: 'entregador* estafeta* motoboy* motorista* transportadora* carteiro',
  tracking: 'rastre* acompanhamento tracking',
  order_accuracy: 'pedido-errado veio-errado veio-faltando faltou faltando incomplet* trocad*',
  stability: 'erro erros falha* bug* trava* fecha-sozinho instáve* não-abre não-funciona não-carrega',
  login: 'login logar senha* palavra-passe acessar aceder autentica* biometria cadastro',
  ads: 'anúncio* propaganda* publicidade banner*',
  updates: 'atualiz* nova-versão última-versão versão-anterior',
  subscription: 'assinatura* assinar subscri* premium versão-paga versão-gratuita teste-grátis renovação mensalidade*',
  notifications: 'notifica* aviso avisos alerta* lembrete*',
  sync: 'sincroniz* backup nuvem offline',
  app: 'app apps aplicativo* aplicação site internet-banking homebanking',
  fees: 'taxa taxas tarifa* comiss* anuidade cobrança* encargos',
  account: 'conta contas extrato* poupança iban',
  cards: 'cartão cartões débito multibanco caixa-eletrônico saque* levantamento*',
  transfers: 'transferência* pagamento* pix transaç* depósito* boleto*',
  loans: 'empréstimo* crédito* financiamento* juros parcela* prestaç*',
  branch: 'agência* balcão balcões',
  security: 'segurança fraud* golpe* burla* clonad* roubad* privacidade',
  doctor: 'médic* doutor* dr dra dentista* cirurgi* especialista* fisioterap* veterinári*',
  nurses: 'enferm* auxiliar* parteira*',
  appointments: 'agend* marcação marcações marcar remarc* desmarc* reserva*',
  waiting_time: 'espera esperar esperando esperei esperamos aguard* fila filas atras* demor* pontua*',
  treatment: 'tratamento* diagn* cirurgia* procedimento* terapia exame* receita* medica* sintoma* dor dores',
  billing: 'fatura* cobr* orçamento* convênio* plano-de-saúde',
  communication: 'comunica* explic* inform* resposta* respond* retorno',
  instructor: 'professor* instrutor* formador* tutor* docente* didátic* explica* ensin*',
  content: 'conteúdo* matéria* material materiais tema temas módulo* teoria exemplos conceito* apostila*',
  assignments: 'exercício* tarefa* prova provas atividade* projeto* avaliaç* questionário*',
  pace: 'ritmo dificuldade* nível iniciante* avançad* muito-básico muito-rápido',
  videos: 'vídeo* aula aulas gravaç* legenda* áudio',
};

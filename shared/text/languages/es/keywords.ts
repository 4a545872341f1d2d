import type { ByTopic } from '../language-data.ts';

/** Model-written. */
export const KEYWORDS: ByTopic = {
  work_life_balance: `conciliación conciliar horario* jornada* turno* horas-extra* flexib* teletrabajo vacaciones
    estrés carga-de-trabajo presión vida-personal`,
  career: `carrera crecer crecimiento ascens* ascender promoción promocionar oportunidad* aprend* formación
    capacitación desarrollo`,
  culture: 'cultura valores compañer* colega* equipo equipos ambiente clima-laboral tóxic* respeto burocra*',
  management: `jefe* jefa* gerent* gerencia directiv* dirección director* supervisor* líder* liderazgo mandos gestión
    encargad*`,
  pay: `salari* sueldo* nómina* remunera* paga pagan pagad* beneficios prestaciones bono bonos incentivo* comisiones
    aumento*`,
  diversity: 'diversidad inclusi* discrimina* racis* machis* sexis* igualdad mujeres género',
  job_security: 'estabilidad estable despid* despedi* rotación temporalidad contrato* recortes',
  ground_service: `aeropuerto* facturación facturar check-in embarque mostrador* maleta* equipaje* retras* cancela*
    escala terminal sala-vip cola colas`,
  seat: 'asiento* butaca* piernas rodillas reclin* reposabrazos estrech* espacio cómod* incómod*',
  entertainment: `entretenimiento película* pantalla* auriculares música espectáculo* animación animador* teatro
    casino actividades`,
  wifi: 'wifi wi-fi internet conexión señal cobertura',
  embarkation: 'embarq* embarc* desembar* terminal muelle aduana* equipaje',
  excursions: 'excursi* escalas puerto puertos guía guías playa* isla islas tour tours',
  facilities: `instalaciones vestíbulo hall zonas-comunes ascensor* piscina* jardín jardines terraza* gimnasio patio
    azotea`,
  spa: 'spa balneario gimnasio masaje* sauna* jacuzzi hidromasaje tratamiento* baño-turco',
  family: 'familia familias niño* niña* hijo* hija* bebé* infantil* cuna adolescente*',
  pool: 'piscina* alberca* playa* tumbona* hamaca* nadar sombrilla*',
  business: 'negocios internet wifi wi-fi ordenador* computador* impresora* reunión reuniones congreso* conferencia*',
  check_in: 'check-in checkin check-out checkout recepción recepcionista* llegada registro',
  cleanliness: `limpi* suci* impecable* impolut* pulcr* higien* higién* polvo mancha* moho mugr* pelos cucaracha*
    chinches mal-olor olía huele asead*`,
  sleep: `dormir dormi* sueño descans* ruido* insonoriz* silenci* tranquil* colchón colchones almohada* cama camas
    se-oye* se-oía* se-escucha*`,
  location: `ubica* localiza* situad* situación céntric* centro barrio la-zona buena-zona zona-tranquila cerca cercan*
    lejos alejad* andando caminando a-pie minutos-de* metros-de* al-lado-de* a-un-paso metro estación parada* autobús
    autobuses transporte bien-comunicad* alrededores afueras en-pleno en-plena casco-antiguo casco-histórico`,
  parking: 'aparca* parking estaciona* garaje* cochera* parqueadero',
  bathroom: 'baño baños ducha* bañera* aseo aseos lavabo* inodoro váter toalla* agua-caliente',
  value: `precio* caro cara caros caras carísim* barat* económic* asequible* tarifa* coste costo cuesta costó euros €
    dinero pagar pagamos pagué pagad* cobr* oferta ganga relación-calidad`,
  breakfast: 'desayun* buffet bufet bufé café zumo* tostada* bollería huevos cereales',
  food: `comida* comer comimos plato* menú* carta cocina cocinad* cena cenar cenamos almuerzo* desayun* buffet tapa
    tapas ración raciones postre* entrante* sabor* sabros* delicios* riquísim* insípid* carne* pescado* marisco* arroz
    paella pollo pizza* pasta ensalada* hamburguesa* pan salsa*`,
  drinks: 'bebida* vino vinos cerveza* cóctel* coctel* copa copas refresco* café barra',
  ambiance: `ambiente atmósfera decora* acogedor* música iluminación local terraza vistas ruido* romántic* elegante*
    encanto`,
  service: `servicio servicial* personal trato trataron atención atent* atendi* atiend* amab* emplead* trabajadores
    camarer* meser* recepción recepcionista* azafat* tripulación dueñ* propietari* gerente encargad* simpátic*
    antipátic* educad* maleducad* cordial* profesional* borde bordes groser* sonrisa* ayudar* ayuda recibieron`,
  rooms: `habitación habitaciones cuarto cuartos dormitorio* camarote* suite suites cama camas colchón colchones
    almohada* sábanas baño baños ducha* bañera toalla* armario* mobiliario muebles moqueta balcón ventana* televisión
    televisor tele tv nevera minibar aire-acondicionado calefacción espacios* amplia amplias insonoriz*`,
  delivery: 'entreg* envío* enviad* enviaron llegó llegado paquete* reparto retraso* plazo a-tiempo',
  battery: 'batería* autonomía carga cargar cargador* recarg* pilas mah',
  fit: 'talla* tamaño queda quedan ajust* apretad* holgad* estrech* medidas',
  ease_of_use: 'fácil* sencill* intuitiv* complicad* instala* monta* configura* instrucciones manual interfaz',
  design: 'diseño* aspecto estétic* estilo color colores bonit* feo fea acabado*',
  sound: 'sonido* suena* audio graves agudos volumen altavo* micrófono',
  screen: 'pantalla* imagen brillo resolución píxel* contraste',
  camera: 'cámara* foto* vídeo* zoom enfoque lente*',
  performance: 'rendimiento velocidad rápid* lent* potencia potente fluid*',
  features: 'función funciones funcionalidad* opción opciones característica* ajustes modo modos',
  quality: 'calidad durab* durader* resistente* robust* frágil* endeble* rompi* roto rota material* plástico defect*',
  returns: 'devol* devuel* reembols* garantía reemplaz*',
  packaging: 'embala* empaque* envase* caja cajas envuelt* precint*',
  description: 'descripción descrit* describe anunciad* anuncio engaños* falsifica* imitación',
  courier: 'repartidor* mensajer* transportista* conductor* cartero',
  tracking: 'seguimiento rastre* localizador franja-horaria',
  order_accuracy: 'pedido-equivocado pedido-incompleto pedido-incorrecto equivoc* faltaba* faltó incomplet* sustitu*',
  stability: `error errores fallo* falla* bug bugs se-cierra se-cuelga se-bloquea se-congela no-abre no-funciona
    no-carga inestable`,
  login: 'sesión contraseña* clave claves acceder verificación autentica* huella registrarme',
  ads: 'anuncio* publicidad propaganda banner*',
  updates: 'actualiz* nueva-versión última-versión versión-anterior',
  subscription: 'suscri* premium de-pago prueba-gratuita versión-gratuita renovación membresía',
  notifications: 'notifica* aviso avisos alerta* recordatorio*',
  sync: 'sincroniz* copia-de-seguridad nube sin-conexión',
  app: 'app apps aplicación web banca-online banca-móvil banca-electrónica',
  fees: 'comisión comisiones cargo cargos cobr* gastos cuota* descubierto',
  account: 'mi-cuenta la-cuenta una-cuenta cuentas extracto* ahorro* iban',
  cards: 'tarjeta* débito cajero* pin efectivo',
  transfers: 'transferencia* pago pagos transacci* ingreso* recibo recibos bizum domicilia*',
  loans: 'préstamo* hipotec* crédito* interés intereses financia*',
  branch: 'sucursal* oficina* ventanilla*',
  security: 'seguridad fraud* estafa* hacke* robad* robaron privacidad datos-personales',
  doctor: 'médic* doctor* dr dra dentista* odontólog* cirujan* especialista* fisio* veterinari*',
  nurses: 'enfermer* auxiliar* matrona* celador* higienista*',
  appointments: 'cita citas reserva* agenda* disponibilidad',
  waiting_time: 'espera esperar esperando esperamos esperé cola colas retraso* demora* tardaron tardan tardó puntual*',
  treatment: `tratamiento* diagn* operación cirugía intervención terapia receta* medica* síntoma* dolor* empaste*
    implante*`,
  billing: 'factura* cobr* presupuesto* aseguradora mutua copago',
  communication: 'comunicación explic* escuch* inform* respuesta* respond* contest* llamada*',
  instructor: 'profesor* profe profes docente* maestr* instructor* tutor* formador* explica* enseña*',
  content: 'contenido* temario tema temas material* lección lecciones módulo* teoría ejemplos concepto*',
  assignments: 'ejercicio* tarea* examen exámenes práctica prácticas proyecto* evaluaci* cuestionario*',
  pace: 'ritmo dificultad nivel principiante* avanzad* muy-básico muy-rápido',
  videos: 'vídeo* grabaci* subtítulos audio',
};

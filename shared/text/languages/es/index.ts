import type { WrittenLanguage } from '../language-data.ts';
import { KEYWORDS } from './keywords.ts';
import { TOPIC_NAMES } from './topic-names.ts';
import { VALENCES } from './valences.ts';

/** Model-written. */
export const SPANISH: WrittenLanguage = {
  topicNames: TOPIC_NAMES,
  keywords: KEYWORDS,
  valences: VALENCES,
  adjectivesFollow: true,
  trades: {
    workplace: 'para-trabajar ambiente-laboral ambiente-de-trabajo compañeros salario* sueldo* conciliación',
    airline: 'vuelo vuelos aerolínea* avión azafat*',
    cruise: 'crucero* camarote* naviera',
    hotel: 'hotel hoteles hostal habitación habitaciones',
    restaurant: 'restaurante camarer* meser* la-comida platos menú',
    goods: 'producto artículo compré vendedor amazon',
    app: 'app aplicación android',
    delivery: 'repartidor* paquete* entrega mensajería',
    bank: 'banco banca hipoteca sucursal',
    clinic: 'clínica hospital médic* doctor* dentista enfermer*',
    course: 'curso profesor* lecciones',
  },
  negators: 'no ni nunca jamás nada nadie ningún ninguno ninguna sin tampoco apenas poco',
  contrasts: 'pero aunque sino salvo excepto embargo obstante',
  conjunctions: 'y e además',
  copulas: `es son era eran fue fueron está están estaba estaban estuvo estuvieron parece parecía resulta resultó
    funciona`,
  determiners: 'el la los las un una unos unas del al mi mis su sus nuestro nuestra nuestros nuestras',
  demonstratives: 'este esta',
  degreeWords: 'muy bastante demasiado tan más algo un súper realmente totalmente siempre también bien',
  stopWords: `yo tú él ella ellos ellas usted ustedes nosotros nosotras me te se nos os le les lo mí tu tus ese esa
    eso esos esas esto estos estas aquel aquella que qué quien quienes cual cuales cuando cuanto como cómo donde dónde
    porque pues si sí o u a ante bajo con contra de desde durante en entre hacia hasta para por según sobre tras todo
    toda todos todas otro otra otros otras mismo misma mismos cada alguno alguna algún algunos algunas alguien mucho
    mucha muchos muchas poca pocos pocas menos tanto varios varias demás único única solo sólo ya aún aquí allí ahí
    ahora antes después luego hoy ayer así casi dentro fuera ser sido estar estado haber hay había habían hubo he ha
    han has hemos tener tiene tienen tenía tenían tengo tuve tuvimos hacer hace hacen hizo hecho poder puede puedes
    pueden ir va van fui fuimos dar da decir dijo ver uno dos tres cuatro cinco primer primero primera segundo segunda
    último última par medio media vez veces cosa cosas parte partes lado tipo forma manera modo caso punto puntos
    verdad duda pena falta pesar resto fin final general tiempo día días semana semanas mes meses año años hora horas
    minuto minutos momento mañana tarde noche noches experiencia experiencias opinión opiniones comentario comentarios
    estrella estrellas nota problema problemas pega inconveniente sorpresa detalle detalles opción elección variedad
    cantidad nivel relación resultado trabajo lugar lugares sitio sitios zona zonas gente persona personas chico chica
    chicos chicas señor señora hombre mujer marido pareja amigo amigos hijo hija cliente clientes paciente pacientes
    empresa compañía marca negocio establecimiento hotel hoteles hostal restaurante restaurantes aerolínea vuelo
    vuelos producto productos artículo app aplicación banco clínica hospital curso tienda estancia visita viaje
    vacaciones compra mundo vida casa ciudad gusto tamaño sistema proceso nombre idea gran grande grandes nuevo nueva`,
};

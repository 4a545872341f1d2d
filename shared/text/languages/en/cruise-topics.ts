import type { Topic } from '../language-data.ts';
import type { TopicId } from '../topic-ids.ts';

/** The cruise report's table of seeds, its regular expressions written as wildcards. */
export const CRUISE_TOPICS: (Topic & { id: TopicId })[] = [
  { id: 'food', name: /dining/, keywords: 'din* food* cafe cafes breakfast* lunch*' },
  {
    id: 'facilities',
    name: /public/,
    keywords: 'area areas cafe cafes *pool* room rooms deck decks chair chairs restaurant*',
  },
  { id: 'rooms', name: /cabin/, keywords: 'cabin cabins room rooms bed* bath* suite* small*' },
  { id: 'entertainment', name: /entertain/, keywords: 'entertain* music* comed* tribute activit*' },
  { id: 'spa', name: /\bspa\b|fitness/, keywords: 'spa spas fitness* exercis* product' },
  { id: 'family', name: /family/, keywords: 'family families *kid* child* care teen* year years' },
  { id: 'excursions', name: /shore/, keywords: '*shore* beach* excursion* port ports snorkel* boat*' },
  { id: 'embarkation', name: /embark/, keywords: '*embark* checkin board* taxi* dock*' },
  {
    id: 'service',
    name: /service/,
    keywords: 'serv* *staff* customer* attend* *waiter* *steward* direct* assist* crew*',
  },
  { id: 'value', name: /value/, keywords: 'valu* pric* cheap expensive $ rip*' },
];

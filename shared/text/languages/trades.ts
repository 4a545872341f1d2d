import type { TopicId } from './topic-ids.ts';

/** Topics whose keywords mean the same in a trade that is not listed. */
export const TOPICS_OF_ANY_TRADE: TopicId[] = [
  'service',
  'value',
  'cleanliness',
  'location',
  'waiting_time',
  'parking',
];

/** The topics worth suggesting in each trade. Elsewhere their keywords mean other things: a hotel's "pay" is no wage. */
// biome-ignore format: a list of names reads best as a paragraph
export const TRADE_TOPICS = {
  workplace: ['work_life_balance', 'career', 'culture', 'management', 'pay', 'diversity', 'job_security'],
  airline: ['service', 'value', 'ground_service', 'seat', 'food', 'entertainment', 'wifi', 'cleanliness'],
  cruise: [
    'service', 'value', 'rooms', 'food', 'drinks', 'entertainment', 'embarkation', 'excursions', 'facilities', 'spa',
    'family', 'cleanliness', 'wifi',
  ],
  hotel: [
    'service', 'value', 'rooms', 'location', 'cleanliness', 'sleep', 'breakfast', 'food', 'check_in', 'bathroom', 'wifi',
    'parking', 'pool', 'spa',
  ],
  restaurant: ['service', 'value', 'food', 'drinks', 'ambiance', 'waiting_time', 'cleanliness', 'parking'],
  goods: ['value', 'quality', 'ease_of_use', 'design', 'delivery', 'packaging', 'returns', 'description'],
  app: [
    'value', 'ease_of_use', 'features', 'stability', 'performance', 'design', 'login', 'ads', 'updates', 'subscription',
    'notifications', 'sync',
  ],
  delivery: ['service', 'value', 'delivery', 'courier', 'tracking', 'packaging', 'order_accuracy', 'returns'],
  bank: ['service', 'app', 'fees', 'account', 'cards', 'transfers', 'loans', 'branch', 'security', 'waiting_time'],
  clinic: [
    'service', 'doctor', 'nurses', 'appointments', 'waiting_time', 'treatment', 'billing', 'communication',
    'cleanliness', 'parking',
  ],
  course: ['value', 'instructor', 'content', 'assignments', 'pace', 'videos'],
} satisfies Record<string, TopicId[]>;

export type Trade = keyof typeof TRADE_TOPICS;

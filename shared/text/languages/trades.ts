import type { TopicId } from './topic-ids.ts';

/** Topics that the customers of any trade speak of. */
export const COMMON_TOPICS: TopicId[] = ['service', 'value'];

/** The topics worth suggesting in each trade. Elsewhere their keywords mean other things: a hotel's "pay" is no wage. */
// biome-ignore format: a list of names reads best as a paragraph
export const TRADE_TOPICS = {
  workplace: ['work_life_balance', 'career', 'culture', 'management', 'pay', 'diversity', 'job_security'],
  airline: [...COMMON_TOPICS, 'ground_service', 'seat', 'food', 'entertainment', 'wifi', 'cleanliness'],
  cruise: [
    ...COMMON_TOPICS, 'rooms', 'food', 'drinks', 'entertainment', 'embarkation', 'excursions', 'facilities', 'spa',
    'family', 'cleanliness', 'wifi',
  ],
  hotel: [
    ...COMMON_TOPICS, 'rooms', 'location', 'cleanliness', 'sleep', 'breakfast', 'food', 'check_in', 'bathroom', 'wifi',
    'parking', 'pool', 'spa',
  ],
  restaurant: [...COMMON_TOPICS, 'food', 'drinks', 'ambiance', 'waiting_time', 'cleanliness', 'parking'],
  goods: ['value', 'quality', 'ease_of_use', 'design', 'delivery', 'packaging', 'returns', 'description'],
  app: [
    'value', 'ease_of_use', 'features', 'stability', 'performance', 'design', 'login', 'ads', 'updates', 'subscription',
    'notifications', 'sync',
  ],
  delivery: [...COMMON_TOPICS, 'delivery', 'courier', 'tracking', 'packaging', 'order_accuracy', 'returns'],
  bank: ['service', 'app', 'fees', 'account', 'cards', 'transfers', 'loans', 'branch', 'security', 'waiting_time'],
  clinic: [
    'service', 'doctor', 'nurses', 'appointments', 'waiting_time', 'treatment', 'billing', 'communication',
    'cleanliness', 'parking',
  ],
  course: ['value', 'instructor', 'content', 'assignments', 'pace', 'videos'],
} satisfies Record<string, TopicId[]>;

export type Trade = keyof typeof TRADE_TOPICS;

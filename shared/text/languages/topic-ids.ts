/**
 * The built-in topics. An id is also the name under which the topic is suggested as a facet. A facet takes the first
 * topic that its name matches, so `ground_service` must come before `service`.
 */
// biome-ignore format: a line for each trade
export const TOPIC_IDS = [
  'work_life_balance', 'career', 'culture', 'management', 'pay', 'diversity', 'job_security',
  'ground_service', 'seat', 'entertainment', 'wifi', 'embarkation', 'excursions', 'facilities', 'spa', 'family', 'pool',
  'business', 'check_in', 'cleanliness', 'sleep', 'location', 'parking', 'bathroom',
  'value', 'breakfast', 'food', 'drinks', 'ambiance', 'service', 'rooms',
  'delivery', 'battery', 'fit', 'ease_of_use', 'design', 'sound', 'screen',
  'camera', 'performance', 'features', 'quality', 'returns', 'packaging', 'description',
  'courier', 'tracking', 'order_accuracy',
  'stability', 'login', 'ads', 'updates', 'subscription', 'notifications', 'sync',
  'app', 'fees', 'account', 'cards', 'transfers', 'loans', 'branch', 'security',
  'doctor', 'nurses', 'appointments', 'waiting_time', 'treatment', 'billing', 'communication',
  'instructor', 'content', 'assignments', 'pace', 'videos',
] as const;

export type TopicId = (typeof TOPIC_IDS)[number];

import { valences } from '../../valences.ts';
import type { Language } from '../language-data.ts';
import { readLists } from '../spellings.ts';
import { GENERAL_TOPICS } from './general-topics.ts';
import { GOODS_TOPICS } from './goods-topics.ts';
import { SERVICES_TOPICS } from './services-topics.ts';
import { TRAVEL_TOPICS } from './travel-topics.ts';
import { WORDS } from './words.ts';
import { WORK_TOPICS } from './work-topics.ts';

export const ENGLISH: Language = {
  topics: { ...WORK_TOPICS, ...TRAVEL_TOPICS, ...GENERAL_TOPICS, ...GOODS_TOPICS, ...SERVICES_TOPICS },
  valences: valences(),
  adjectivesFollow: false,
  ...readLists(WORDS),
};

import { ENGLISH } from './en/index.ts';
import type { Language } from './language-data.ts';

/** By ISO 639-1 code. Only training reads these: a model stores what it needs, so that rating starts without them. */
export const LANGUAGES: Record<string, Language> = { en: ENGLISH };

import type { EncoderSettings } from '../config/encoder-settings.ts';

const MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
const REVISION = 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42';
/** The languages that it was trained on, by its makers' list. */
const LANGUAGES = `ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my
  nb nl pl pt ro ru sk sl sq sr sv th tr uk ur vi zh`.split(/\s+/);

export function withDefaults({ folder, model = MODEL, revision }: EncoderSettings): EncoderSettings {
  return folder ? { folder } : { model, revision: revision ?? (model === MODEL ? REVISION : 'main') };
}

/** The languages that an encoder is known to read, whichever of them a dataset is in. */
export const languagesOf = (settings: EncoderSettings): string[] =>
  withDefaults(settings).model === MODEL ? LANGUAGES : [];

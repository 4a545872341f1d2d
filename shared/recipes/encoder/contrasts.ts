import { LANGUAGES } from '../../text/languages/index.ts';
import type { Contrasts } from './spans.ts';

/** "But" in the default encoder's languages that have no word lists. Model-written. */
const OTHER_CONTRASTS = `but ale jednak avšak men mutta aga kuid bet tačiau ama ancak fakat dar însă azonban viszont
  ali ampak vendar tetapi tapi namun nhưng però pero но однако але проте али αλλά όμως لكن ولكن اما ولی אבל लेकिन แต่
  但 但是 不过 不過 可是 でも しかし けど 하지만 그러나`.split(/\s+/);

export const CONTRASTS: Contrasts = {
  ...Object.fromEntries(Object.entries(LANGUAGES).map(([code, { contrasts }]) => [code, contrasts])),
  '': OTHER_CONTRASTS,
};

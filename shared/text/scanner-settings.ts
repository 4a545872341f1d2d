/** How a scanner finds words. A model holds the settings that it was trained with, so these may change. */
export interface ScannerSettings {
  /** Whether Chinese, Japanese and Thai are split into words. If not, each Chinese or Japanese character is a word. */
  segments: boolean;
  /** Words that an apostrophe parts from the next, as in "l'hôtel". Any other apostrophe is passed over. */
  elisions: string[];
}

export const SCANNER_SETTINGS: ScannerSettings = {
  segments: true,
  elisions: 'c d j l m n s t qu jusqu lorsqu puisqu un all dall dell nell sull quell quest anch senz'.split(' '),
};

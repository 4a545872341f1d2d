import type { RecipeName } from '../config/recipe-settings.ts';
import type { Facet } from '../reviews/facet.ts';
import type { ScannerSettings } from '../text/scanner-settings.ts';
import type { Report } from './report.ts';

/** All that rating needs, and the report. No review's text is among it. */
export interface ModelContents {
  recipe: RecipeName;
  /** The ISO 639-1 codes of the languages that it rates, the commonest first. Absent if it declines none. */
  languages?: string[];
  scanner: ScannerSettings;
  facets: Facet[];
  /** How often each facet's points were given in training: for the balanced rule and the baselines. */
  ratingCounts: number[][];
  report: Report;
  parameters: unknown;
}

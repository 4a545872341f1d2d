import type { JSX } from 'preact';
import type { IconName } from '../parts/icon.tsx';
import { BatchesPage } from './batches/batches.tsx';
import { CorrectionsPage } from './corrections/corrections.tsx';
import { SamplePage } from './corrections/sample.tsx';
import { FilesPage } from './files/files.tsx';
import { ModelsPage } from './models/models.tsx';
import { OverviewPage } from './overview/overview.tsx';
import type { PageProps } from './page.tsx';
import { ComparePage } from './ranking/compare.tsx';
import { RankingPage } from './ranking/ranking.tsx';
import { ReviewsPage } from './reviews/reviews.tsx';
import { SettingsPage } from './settings/settings.tsx';
import { TryPage } from './try/try.tsx';

interface PageEntry {
  /** As in the address. */
  name: string;
  Page(props: PageProps): JSX.Element;
  /** A page has a place in the menu, or else lies under one that has. */
  menu?: { group: string; title: string; icon: IconName };
  under?: string;
}

/** A dataset's pages, in the order of the menu. The first is where an address with no page leads. */
export const PAGES: PageEntry[] = [
  { name: 'overview', Page: OverviewPage, menu: { group: 'Results', title: 'Overview', icon: 'overview' } },
  { name: 'ranking', Page: RankingPage, menu: { group: 'Results', title: 'Ranking', icon: 'ranking' } },
  { name: 'compare', Page: ComparePage, under: 'ranking' },
  { name: 'reviews', Page: ReviewsPage, menu: { group: 'Results', title: 'Reviews', icon: 'reviews' } },
  { name: 'scorecards', Page: BatchesPage, menu: { group: 'Results', title: 'Batches', icon: 'scorecards' } },
  { name: 'try', Page: TryPage, menu: { group: 'Model', title: 'Try it', icon: 'try' } },
  { name: 'datasets', Page: FilesPage, menu: { group: 'Model', title: 'Training files', icon: 'datasets' } },
  { name: 'models', Page: ModelsPage, menu: { group: 'Model', title: 'Models', icon: 'models' } },
  { name: 'corrections', Page: CorrectionsPage, menu: { group: 'Model', title: 'Corrections', icon: 'corrections' } },
  { name: 'sample', Page: SamplePage, under: 'corrections' },
  { name: 'settings', Page: SettingsPage, menu: { group: 'Model', title: 'Settings', icon: 'settings' } },
];

export const pageNamed = (wanted: string | undefined): PageEntry =>
  PAGES.find(({ name }) => name === wanted) ?? PAGES[0];

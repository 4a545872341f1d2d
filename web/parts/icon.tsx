import type { JSX } from 'preact';

const PATHS = {
  overview: 'M4 4h7v9H4zM15 4h5v5h-5zM15 13h5v7h-5zM4 17h7v3H4z',
  ranking: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6L3.4 9.8l6-.8z',
  reviews: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5 20 20',
  corrections: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  try: 'M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12.5h5',
  datasets: 'M4 5h16v14H4zM4 10h16M4 14.5h16M10 10v9',
  models: 'M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6.5',
  scorecards: 'M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6',
  upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M4 15v5h16v-5',
  done: 'M6 12.5l4 4 8-9',
  cross: 'M7 7l10 10M17 7 7 17',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

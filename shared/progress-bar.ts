const BAR_WIDTH = 20;
/** A rate that was measured for less time than this is not to be trusted. */
const SETTLING_SECONDS = 2;

function timeLeft(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Gives, for the share of some work that is done, a line such as "Encoding [#####---] 62%, about 3 min left". */
export function progressBar(label: string, now = (): number => performance.now()): (share: number) => string {
  let first: { share: number; time: number } | undefined;
  return (share) => {
    // The work may begin part of the way through, as a resumed download does, or begin again.
    if (!first || share < first.share) first = { share, time: now() };
    const seconds = (now() - first.time) / 1000;
    const bar = '#'.repeat(Math.min(1, share) * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
    const line = `${label} [${bar}] ${Math.floor(100 * share)}%`;
    if (seconds < SETTLING_SECONDS || share === first.share || share >= 1) return line;
    return `${line}, about ${timeLeft((seconds * (1 - share)) / (share - first.share))} left`;
  };
}

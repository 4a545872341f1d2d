import picocolors from 'picocolors';

/** Colours for a terminal, and plain text for a pipe or a file. Left alone, picocolors colours those too in CI and on Windows. */
export const colors = picocolors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());

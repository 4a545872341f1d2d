import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

/**
 * Lambda gives a warm process step after step. Without this, a step's peak comes on top of the garbage of the last,
 * which V8 is in no hurry to collect.
 */
export async function collectGarbage(): Promise<void> {
  collect();
  // The memory of typed arrays is freed in the background, which the next collection waits for.
  await setImmediate();
  collect();
}

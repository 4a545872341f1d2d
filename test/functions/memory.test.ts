import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { collectGarbage } from '../../functions/runtime/memory.ts';

test('the arrays that one step let go are freed before the next', async () => {
  const held = [new Uint8Array(200e6)];
  await collectGarbage();
  const during = process.memoryUsage().arrayBuffers;
  held.pop();
  await setImmediate();
  await collectGarbage();
  expect(during - process.memoryUsage().arrayBuffers).toBeGreaterThan(190e6);
});

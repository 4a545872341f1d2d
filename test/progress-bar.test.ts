import { expect, test } from 'vitest';
import { progressBar } from '../shared/progress-bar.ts';

test('the time left goes by the work done since the first word of it', () => {
  let seconds = 0;
  const lineOf = progressBar('Encoding', () => seconds * 1000);
  expect(lineOf(0.5)).toBe('Encoding [##########----------] 50%');
  seconds = 60;
  expect(lineOf(0.625)).toBe('Encoding [############--------] 62%, about 3 min left');
  expect(lineOf(0.875)).toBe('Encoding [#################---] 87%, about 20 s left');
  expect(lineOf(1)).toBe('Encoding [####################] 100%');
});

import { afterEach, expect, test, vi } from 'vitest';
import { followRun, waitForBatch } from '../../cli/stack/waiting.ts';
import { FacetrateError } from '../../shared/errors.ts';

afterEach(() => vi.restoreAllMocks());

const failingOnce = (reply) =>
  vi.fn(async () => reply).mockRejectedValueOnce(new FacetrateError('internal', 'The server failed.'));

test('waiting for a run outlasts a 500 from each call that it makes', async () => {
  const run = { id: 1, status: 'succeeded', version: 1 };
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await followRun({ getDataset: failingOnce({ latestRun: run }), getRun: failingOnce(run) }, 'hotels', {});
  expect(log).toHaveBeenCalledWith('Version 1 went live.');
});

test('waiting for a batch does too, but not a refusal', async () => {
  const batches = [{ id: 'b', file: 'a.csv', status: 'succeeded' }];
  const client = { listBatches: failingOnce({ batches }), getResultLink: failingOnce({ url: 'link' }) };
  expect(await waitForBatch(client, 'hotels', 'a.csv', [])).toMatchObject({ id: 'b', url: 'link' });
  client.listBatches.mockRejectedValue(new FacetrateError('forbidden', 'That key can only rate reviews.'));
  await expect(waitForBatch(client, 'hotels', 'a.csv', [])).rejects.toThrow('can only rate');
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { watchBucket } from '../../local/bucket-watch.ts';
import { eventually } from './fixture.ts';

const LONG_AGO = new Date(0).toISOString();

/** Watches a listing that the test changes by hand. */
function watch(objects, onChanged = vi.fn(async () => {})) {
  let polls = 0;
  const list = async (prefix) => {
    polls += Number(prefix === 'uploads/');
    return structuredClone(objects.filter(({ key }) => key.startsWith(prefix)));
  };
  const watcher = watchBucket(
    { list },
    {
      stillMilliseconds: 3_600_000,
      retryMilliseconds: 10,
      onChanging() {},
      onChanged,
      async onHour() {},
      onError() {},
    },
  );
  onTestFinished(watcher.close);
  return async () => {
    const enough = polls + 2;
    await eventually(() => polls >= enough);
    return onChanged.mock.calls.map(([key]) => key);
  };
}

test("a dataset's files make one event, once all of them have stopped changing", async () => {
  const objects = [
    { key: 'uploads/hotels/a.csv', modifiedAt: LONG_AGO },
    { key: 'uploads/hotels/b.csv', modifiedAt: new Date().toISOString() },
    { key: 'batches/hotels/c.csv', modifiedAt: LONG_AGO },
  ];
  const events = watch(objects);
  expect(await events()).toEqual(['batches/hotels/c.csv']);
  objects[1].modifiedAt = LONG_AGO;
  expect(await events()).toEqual(['batches/hotels/c.csv', 'uploads/hotels/a.csv']);
  objects.splice(0, 2);
  expect(await events()).toEqual(['batches/hotels/c.csv', 'uploads/hotels/a.csv', 'uploads/hotels/a.csv']);
});

test('an event that fails comes again', async () => {
  const onChanged = vi.fn(async () => {}).mockRejectedValueOnce(new Error('down'));
  const events = watch([{ key: 'uploads/hotels/a.csv', modifiedAt: LONG_AGO }], onChanged);
  expect(await events()).toHaveLength(2);
});

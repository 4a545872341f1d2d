import { execFile } from 'node:child_process';
import { mkdir, readdir } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchPaths } from './scratch.ts';
import { writeTinyEncoder } from './tiny-encoder.ts';

const newPath = scratchPaths();

/**
 * Trains through the library. As ONNX Runtime's native code is about to load, it asks a child process for the real
 * environment, which is what that code reads. It would sooner end than let it load with telemetry on.
 */
const PROGRAM = `
  const { execFileSync } = require('node:child_process');
  const { dlopen } = process;
  process.dlopen = (module, path, ...rest) => {
    if (path.includes('onnxruntime')) {
      const setting = execFileSync(process.execPath, ['-p', 'process.env.ORT_DISABLE_TELEMETRY']).toString().trim();
      console.log('loads with ' + setting);
      if (setting !== '1') process.exit();
    }
    return dlopen(module, path, ...rest);
  };
  const reviews = Array.from({ length: 40 }, (_, at) => ({ text: 'The room was good ' + at, ratings: { rooms: 1 + at % 5 } }));
  import(process.env.LIBRARY)
    .then(({ train }) => train(reviews, { config: { recipe: 'encoder', encoder: { folder: process.env.FOLDER } } }))
    .then(() => console.log('trained'), (error) => console.log(error.message));`;

async function run(program, more = {}) {
  const HOME = newPath();
  await mkdir(HOME);
  const LIBRARY = new URL('../../dist/index.js', import.meta.url).href;
  const env = { HOME, LIBRARY, FOLDER: await writeTinyEncoder(newPath()), FACETRATE_CACHE: newPath(), ...more };
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', program], { env });
  return { lines: stdout.trim().split('\n'), home: await readdir(HOME) };
}

test('ONNX Runtime loads with its telemetry off, whatever the environment says, and stores no device id', async () => {
  expect(await run(PROGRAM, { ORT_DISABLE_TELEMETRY: '0' })).toEqual({ lines: ['loads with 1', 'trained'], home: [] });
});

test('a worker thread, which cannot turn it off, does not load it', async () => {
  const { lines } = await run(
    `new (require('node:worker_threads').Worker)(${JSON.stringify(PROGRAM)}, { eval: true })`,
  );
  expect(lines).toEqual([expect.stringContaining('Set ORT_DISABLE_TELEMETRY=1')]);
});

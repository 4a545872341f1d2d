import { chmod, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { licencesOf } from './licences.ts';

/** Commands load these at every start, and each is many small files, which Node is slow to open one by one. */
const BUNDLED = [
  'zod',
  'hono',
  '@hono/zod-openapi',
  '@hono/node-server',
  'entities',
  'jschardet',
  'vader-sentiment',
  'p-map',
];

/** The CLI, the library, the construct and the workers, flat in dist/, with their other dependencies left to npm. */
export async function bundlePackage(): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      cli: 'cli/main.ts',
      index: 'shared/index.ts',
      cdk: 'infra/index.ts',
      'rate-worker': 'cli/rating/worker.ts',
      'train-worker': 'cli/training/worker.ts',
      'step-worker': 'local/step-worker.ts',
    },
    outdir: 'dist',
    bundle: true,
    metafile: true,
    splitting: true,
    // Turns the constants of hot loops into numbers. Names stay, for stack traces.
    minifySyntax: true,
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
      (name) => !BUNDLED.includes(name),
    ),
    platform: 'node',
    mainFields: ['module', 'main'],
    format: 'esm',
    target: 'node20.19',
  });
  await writeFile('dist/LICENCES.txt', await licencesOf(Object.keys(metafile.inputs)));
  await chmod('dist/cli.js', 0o755);
}

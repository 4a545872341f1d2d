import { cp, readdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { licencesOf } from './licences.ts';

/** Lambda's credentials are always in the environment, which the SDK reads before it would import any of these. */
const OTHER_CREDENTIALS = [
  '@smithy/credential-provider-imds',
  ...['http', 'ini', 'process', 'sso', 'web-identity'].map((source) => `@aws-sdk/credential-provider-${source}`),
];

/** Lazy imports that rating never reaches. Each would cut the code that a cold start loads into more, larger files. */
const NOT_FOR_RATING = ['*/trainer.ts', '@aws-sdk/lib-storage', '@aws-sdk/s3-request-presigner'];

/** These functions call the one that has the encoders. */
const OWN_ENCODERS = '*/local-encoders.ts';

const DUCKDB = '@duckdb/node-api';

/** An `import` of one of Node's modules loads all that it loads lazily: for node:http, the whole fetch library. */
const requireNodeModules: Plugin = {
  name: 'require-node-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      // A lazy import of the stand-in would have no named exports.
      kind === 'dynamic-import' ? undefined : { path, namespace: 'builtin', sideEffects: false },
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}')`,
    }));
  },
};

async function bundle(folder: string, files: string[], leftOut: string[], copied: string[] = []): Promise<void> {
  const { metafile } = await build({
    entryPoints: files.map((file) => `functions/${file}`),
    outdir: `dist/functions/${folder}`,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    metafile: true,
    splitting: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node24',
    // Only the AWS SDK's ES modules can be shaken down to the commands in use.
    mainFields: ['module', 'main'],
    external: [...OTHER_CREDENTIALS, OWN_ENCODERS, ...leftOut],
    plugins: [requireNodeModules],
    // For CommonJS libraries, which name Node's modules without the prefix.
    banner: { js: 'const require=process.getBuiltinModule;' },
  });
  // The `copied` packages ship beside the bundle, so their notices belong with it too.
  const inputs = [...Object.keys(metafile.inputs), ...copied.map((name) => `node_modules/${name}`)];
  await writeFile(`dist/functions/${folder}/LICENCES.txt`, await licencesOf(inputs));
}

/** Writes the Lambda packages: one for rating, whose cold start matters most, one with DuckDB, one for ONNX Runtime, and one for the rest. */
export async function bundleFunctions(): Promise<void> {
  const rest = (await readdir('functions')).filter((file) => /^(?!rate\.|insights\.|encoder\.).*\.ts$/.test(file));
  await Promise.all([
    bundle('rating', ['rate.ts'], NOT_FOR_RATING),
    bundle('insights', ['insights.ts'], [DUCKDB], [DUCKDB]),
    // The stack adds the runtime, in infra/encoder-code.ts.
    bundle('encoder', ['encoder.ts'], ['onnxruntime-node']),
    bundle('rest', rest, [DUCKDB, '*/insights/answer.ts'], ['libsvm-wasm']),
  ]);
  // The stack adds the native library, in infra/insights-code.ts.
  for (const name of [DUCKDB, '@duckdb/node-bindings']) {
    const folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    const filter = (path: string): boolean => !/\.(d\.ts|md)$/.test(path);
    await cp(folder, `dist/functions/insights/node_modules/${name}`, { recursive: true, filter });
  }
  // LIBSVM is read from its package's folder when it is needed, out of esbuild's sight.
  for (const file of ['libsvm-wasm/dist/libsvm.js', 'libsvm-wasm/dist/libsvm.wasm'])
    await cp(createRequire(import.meta.url).resolve(file), `dist/functions/rest/node_modules/${file}`);
}

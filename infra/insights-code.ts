/**
 * The insights function's package: its bundle, and DuckDB's native library for Lambda. The library is 96 MB, so it is
 * added when the stack is synthesized and does not travel in facetrate's own package.
 */
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DockerImage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';

const BINDING = '@duckdb/node-bindings-linux-x64';

const versionIn = (manifest: string): string => JSON.parse(readFileSync(manifest, 'utf8')).version;

/** npm installs only the library of the machine that it runs on. On any other, it is asked for Lambda's. */
function copyBinding(version: string, target: string): void {
  try {
    const installed = createRequire(import.meta.url).resolve(`${BINDING}/package.json`);
    if (versionIn(installed) === version) {
      cpSync(dirname(installed), target, { recursive: true });
      return;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
  }
  const cwd = mkdtempSync(join(tmpdir(), 'facetrate-'));
  try {
    execSync(`npm install ${BINDING}@${version} --prefix . --force --ignore-scripts --no-save --silent`, { cwd });
    cpSync(join(cwd, 'node_modules', BINDING), target, { recursive: true });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function insightsCode(bundle: string): Code {
  function tryBundle(output: string): boolean {
    cpSync(bundle, output, { recursive: true });
    mkdirSync(join(output, 'node_modules/@duckdb'), { recursive: true });
    const version = versionIn(join(bundle, 'node_modules/@duckdb/node-bindings/package.json'));
    copyBinding(version, join(output, 'node_modules', BINDING));
    return true;
  }
  // The CDK wants an image to fall back on, but `tryBundle` either succeeds or throws.
  return Code.fromAsset(bundle, { bundling: { local: { tryBundle }, image: DockerImage.fromRegistry('scratch') } });
}

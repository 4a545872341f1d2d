/**
 * The encoder function's package: its bundle, and ONNX Runtime for Lambda. The runtime is added when the stack is
 * synthesized, from the user's own install, so that it does not travel in facetrate's package.
 */
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { DockerImage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';

/** The 46 MB of the runtime's 294 that Lambda needs. Other platforms' libraries, and CUDA's, are left out. */
const RUNTIME_FILES = [
  'package.json',
  'dist',
  'bin/napi-v6/linux/x64/libonnxruntime.so.1',
  'bin/napi-v6/linux/x64/onnxruntime_binding.node',
];

/** The folder of the onnxruntime-node package, if it is installed. */
export function findRuntime(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    return undefined;
  }
}

export function encoderCode(bundle: string, runtime: string): Code {
  function tryBundle(output: string): boolean {
    const copy = (from: string, to: string): void => cpSync(from, join(output, to), { recursive: true });
    copy(bundle, '.');
    for (const file of RUNTIME_FILES) copy(join(runtime, file), `node_modules/onnxruntime-node/${file}`);
    // This resolves to dist/cjs/index.js.
    const common = createRequire(join(runtime, 'package.json')).resolve('onnxruntime-common');
    copy(join(common, '../../..'), 'node_modules/onnxruntime-common');
    return true;
  }
  const { version } = JSON.parse(readFileSync(join(runtime, 'package.json'), 'utf8'));
  // The CDK wants an image to fall back on, but `tryBundle` either succeeds or throws. The asset's hash covers these
  // options, so another version of the runtime makes another asset.
  const image = DockerImage.fromRegistry('scratch');
  return Code.fromAsset(bundle, { bundling: { local: { tryBundle }, image, environment: { version } } });
}

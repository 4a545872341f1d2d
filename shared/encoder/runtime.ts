/** The one place that loads ONNX Runtime. Only those who use an encoder install it. */
import { isMainThread } from 'node:worker_threads';
import { FacetrateError } from '../errors.ts';

export type Runtime = typeof import('onnxruntime-node');

/** Its install script would fetch CUDA libraries, which nothing here uses. */
export const INSTALL_RUNTIME = 'npm install --ignore-scripts onnxruntime-node';

/**
 * Unless this is in the process's environment when it loads, ONNX Runtime stores a device id and reports to Microsoft.
 * A worker thread has only a copy of the environment, so whatever starts workers calls this first.
 */
export function disableTelemetry(): void {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
}

export async function loadRuntime(): Promise<Runtime> {
  disableTelemetry();
  if (process.env.ORT_DISABLE_TELEMETRY !== '1') {
    const mend = 'Set ORT_DISABLE_TELEMETRY=1 before the worker starts.';
    throw new FacetrateError('no-runtime', `A worker thread cannot turn ONNX Runtime's telemetry off. ${mend}`);
  }
  try {
    return await import('onnxruntime-node');
  } catch (cause) {
    const [reason] = (cause as Error).message.split('\n');
    const message = `The encoder recipe needs ONNX Runtime. Install it beside facetrate: ${INSTALL_RUNTIME} (${reason})`;
    throw new FacetrateError('no-runtime', message, { cause });
  }
}

import { execFile } from 'node:child_process';

/** Runs the built CLI to its end. */
export function facetrate(args: string[], { env = {}, input = '' } = {}) {
  return new Promise<{ code; stdout; stderr }>((resolve) => {
    const options = { maxBuffer: 2 ** 26, env: { ...process.env, FACETRATE_KEY: '', ...env } };
    const child = execFile(process.execPath, ['dist/cli.js', ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

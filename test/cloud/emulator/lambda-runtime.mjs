// One execution environment: runs the handler in the working folder on each event from lambda-host.ts.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [file, handler] = process.argv[2].split('.');

/** On Linux, maxRSS starts from the parent's own memory, which in bench/scale holds a large file. */
const peakKb = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
    : process.resourceUsage().maxRSS;

process.on('disconnect', () => process.exit());
process.on('message', async ({ event, deadline }) => {
  // Starts the peak again from what the process holds now.
  if (process.platform === 'linux') writeFileSync('/proc/self/clear_refs', '5');
  const context = {
    awsRequestId: randomUUID(),
    functionName: process.env.AWS_LAMBDA_FUNCTION_NAME,
    memoryLimitInMB: process.env.AWS_LAMBDA_FUNCTION_MEMORY_SIZE,
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  const outcome = await import(pathToFileURL(`${file}.mjs`))
    .then((exported) => exported[handler](event, context))
    .then(
      (result) => ({ failed: false, payload: JSON.stringify(result ?? null) }),
      ({ name, message }) => ({ failed: true, payload: JSON.stringify({ errorType: name, errorMessage: message }) }),
    );
  process.send({ ...outcome, peakMb: peakKb() / 1024 });
});

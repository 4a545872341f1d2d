import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Statement } from './iam.ts';
import { type Listener, listen, loopbackEnvironment } from './loopback.ts';

const RUNTIME = fileURLToPath(new URL('lambda-runtime.mjs', import.meta.url));
const IDLE_MS = 20_000;

/** What moto_server.py sends: an event, and the function as it was deployed. */
interface Request {
  name: string;
  folder: string;
  handler: string;
  environment: Record<string, string>;
  memoryMb: number;
  timeoutSeconds: number;
  statements: Statement[];
  event: { step?: string };
}

interface Outcome {
  failed: boolean;
  /** JSON: the handler's result, or its error. */
  payload: string;
  /** Of the whole process, during this invocation. */
  peakMb: number;
}

export type Invocation = Request & Outcome & { seconds: number };

export interface LambdaHost extends Listener {
  invocations: Invocation[];
  /** All that the functions printed. */
  log: string[];
  /** By step: what must be done before it is invoked. */
  interruptions: Map<string | undefined, () => Promise<unknown>>;
}

/**
 * Runs deployed functions as Lambda does: one event at a time in each process, and processes kept warm for a while.
 * Each signs its AWS calls with its own name. A function's steps share processes, and so what each leaves in memory.
 */
export async function startLambdaHost(node: string, endpoint: () => string): Promise<LambdaHost> {
  const invocations: Invocation[] = [];
  const log: string[] = [];
  const interruptions: LambdaHost['interruptions'] = new Map();
  const idle = new Map<ChildProcess, { kind: string; timer: NodeJS.Timeout }>();

  function start({ name, folder, handler, environment, memoryMb }: Request): ChildProcess {
    const child = fork(RUNTIME, [handler], {
      execPath: node,
      execArgv: [`--max-old-space-size=${Math.floor(memoryMb * 0.9)}`],
      cwd: folder,
      silent: true,
      env: {
        ...loopbackEnvironment(endpoint(), name),
        ...environment,
        AWS_LAMBDA_FUNCTION_NAME: name,
        AWS_LAMBDA_FUNCTION_MEMORY_SIZE: String(memoryMb),
      },
    });
    for (const output of [child.stdout, child.stderr]) output?.on('data', (data) => log.push(String(data)));
    return child;
  }

  function take(child: ChildProcess): ChildProcess {
    clearTimeout(idle.get(child)?.timer);
    idle.delete(child);
    return child;
  }

  const listener = await listen(async (_, body, response) => {
    const request: Request = JSON.parse(body.toString());
    await interruptions.get(request.event.step)?.();
    const kind = request.name;
    const started = performance.now();
    const warm = [...idle].find(([, each]) => each.kind === kind)?.[0];
    const child = warm ? take(warm) : start(request);
    const outcome = await run(child, request);
    if (child.connected) idle.set(child, { kind, timer: setTimeout(() => take(child).kill(), IDLE_MS) });
    invocations.push({ ...request, ...outcome, seconds: (performance.now() - started) / 1000 });
    response.setHeader('x-failed', String(outcome.failed)).end(outcome.payload);
  });

  function close(): void {
    listener.close();
    for (const child of idle.keys()) take(child).kill();
  }
  return { url: listener.url, close, invocations, log, interruptions };
}

function run(child: ChildProcess, { event, timeoutSeconds }: Request): Promise<Outcome> {
  const timer = setTimeout(() => child.kill(), timeoutSeconds * 1000);
  return new Promise<Outcome>((resolve) => {
    child.once('message', resolve).once('exit', (code, signal) => {
      const error = { errorType: 'Runtime.ExitError', errorMessage: `The process ended with ${code ?? signal}` };
      resolve({ failed: true, payload: JSON.stringify(error), peakMb: 0 });
    });
    child.send({ event, deadline: Date.now() + timeoutSeconds * 1000 });
  }).finally(() => {
    clearTimeout(timer);
    child.removeAllListeners('message').removeAllListeners('exit');
  });
}

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { CloudFormationClient, DescribeStacksCommand, ListStackResourcesCommand } from '@aws-sdk/client-cloudformation';
import { routesOf, startGateway } from './gateway.ts';
import { type LambdaHost, startLambdaHost } from './lambda-host.ts';
import { type Listener, loopbackEnvironment } from './loopback.ts';
import { type Recorder, startRecorder } from './recorder.ts';
import { installTools } from './tools.ts';

const run = promisify(execFile);
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export interface Moto extends Listener {
  /** For any AWS client. */
  client: { endpoint: string; region: string; credentials: { accessKeyId: string; secretAccessKey: string } };
}

export async function startMoto(lambdaHost = '', scratch = ''): Promise<Moto> {
  const server = spawn(installTools().python, [here('moto_server.py'), lambdaHost, scratch], {
    env: loopbackEnvironment('http://127.0.0.1:9'),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [port] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (server.exitCode !== null) throw new Error('moto did not start.');
  const url = `http://127.0.0.1:${Number(port)}`;
  const client = { endpoint: url, region: 'us-east-1', credentials: { accessKeyId: 'test', secretAccessKey: 'test' } };
  return { url, client, close: () => server.stdin.end() };
}

export interface Deployment {
  moto: Moto;
  lambda: LambdaHost;
  recorder: Recorder;
  /** Stands in for the output `ApiUrl`. */
  url: string;
  outputs: Record<'BucketName' | 'TableName' | 'TrainingMachineArn' | 'BatchMachineArn', string>;
  template: object;
  /** What `npm run deploy` printed. */
  printed: string;
  /** The environment in which the CLI finds this deployment, given a key. */
  environment: Record<string, string>;
  close(): Promise<void>;
}

/** Deploys the app to a new moto, as `npm run deploy -- ...options` does to an account. */
export async function deploy(options: string[] = []): Promise<Deployment> {
  const scratch = await mkdtemp(join(tmpdir(), 'facetrate-cloud-'));
  const lambda = await startLambdaHost(installTools().node, () => recorder.url);
  const moto = await startMoto(lambda.url, scratch);
  const recorder: Recorder = await startRecorder(moto.url);
  const parts: Listener[] = [lambda, moto, recorder];
  async function close(): Promise<void> {
    for (const part of parts) part.close();
    await rm(scratch, { recursive: true, force: true });
  }

  try {
    // moto finds no bucket in a template's URL if the host is a number.
    const environment = { ...loopbackEnvironment(moto.url.replace('127.0.0.1', 'localhost')), HOME: scratch };
    // moto cannot make change sets for these templates.
    const flags = ['--method=direct', '--require-approval=never', `--output=${scratch}/cdk.out`, ...options];
    const { stdout } = await run(process.execPath, ['--import=tsx', 'scripts/deploy.ts', ...flags], {
      cwd: here('../../..'),
      env: environment,
    });

    const cloudFormation = new CloudFormationClient(moto.client);
    const stack = { StackName: 'Facetrate' };
    const { StackResourceSummaries = [] } = await cloudFormation.send(new ListStackResourcesCommand(stack));
    const { Stacks = [] } = await cloudFormation.send(new DescribeStacksCommand(stack));
    const names = new Map(StackResourceSummaries.map((each) => [each.LogicalResourceId, each.PhysicalResourceId]));
    const template = JSON.parse(await readFile(join(scratch, 'cdk.out/Facetrate.template.json'), 'utf8'));
    const gateway = await startGateway(routesOf(template, names), moto.url);
    parts.push(gateway);
    return {
      moto,
      lambda,
      recorder,
      url: gateway.url,
      outputs: Object.fromEntries(Stacks[0].Outputs?.map((each) => [each.OutputKey, each.OutputValue]) ?? []),
      template,
      printed: stdout,
      environment: { ...environment, FACETRATE_URL: gateway.url },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

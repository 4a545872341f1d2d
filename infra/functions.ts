import { fileURLToPath } from 'node:url';
import { Duration, Size, Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, type FunctionProps, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { encoderCode } from './encoder-code.ts';
import { insightsCode } from './insights-code.ts';
import { createLogGroup } from './log-group.ts';
import type { Settings } from './props.ts';

/** Each is a file in functions/. */
export type FunctionName = 'trigger' | 'queue' | 'control' | 'train' | 'batch' | 'rate' | 'api' | 'insights';
export type Functions = Record<FunctionName, Lambda> & { encoder?: Lambda };

/** Lambda gives CPU in proportion to memory, and one whole core at this many MB. */
const ONE_CORE = 1769;
/** API Gateway waits 30 seconds. */
const REQUEST_SECONDS = 29;

const bundleOf = (folder: string): string => fileURLToPath(new URL(`../dist/functions/${folder}`, import.meta.url));

/** A Parquet file, and a large rated one, wait in /tmp. */
const SPOOLING = { ephemeralStorageSize: Size.gibibytes(5) };

export function createFunctions(
  parent: Construct,
  { trainingMemoryMb, encoderRuntime }: Settings,
  environment: Record<string, string>,
): Functions {
  function create(
    name: keyof Functions,
    description: string,
    memorySize: number,
    seconds: number,
    more: Partial<FunctionProps> = {},
  ): Lambda {
    const scope = new Construct(parent, name[0].toUpperCase() + name.slice(1));
    Validations.of(scope).acknowledge({ id: 'AwsSolutions-L1', reason: 'The bundles are tested on this runtime.' });
    // The role that CDK would make may write to every log group in the account.
    const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    const logGroup = createLogGroup(scope, 'Logs');
    logGroup.grantWrite(role);
    return new Lambda(scope, 'Function', {
      description,
      code: Code.fromAsset(bundleOf(name === 'rate' ? 'rating' : 'rest')),
      handler: `${name}.handler`,
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize,
      timeout: Duration.seconds(seconds),
      environment,
      role,
      logGroup,
      ...more,
    });
  }
  const functions = {
    trigger: create('trigger', 'Starts a run or a batch when a file arrives', 512, 30),
    queue: create('queue', 'Gives runs and batches their turns', 512, 30),
    control: create('control', 'Begins and ends runs', 512, 120),
    train: create('train', 'Runs the steps of training', trainingMemoryMb, 900, SPOOLING),
    batch: create('batch', 'Runs the steps of a batch', 3008, 900, SPOOLING),
    rate: create('rate', 'Answers rating requests', ONE_CORE, REQUEST_SECONDS),
    api: create('api', 'Serves the console and the rest of the API', 1024, REQUEST_SECONDS),
    // It outlasts a request, so that a store which is too slow to open for one is open for the next.
    insights: create('insights', 'Answers questions about rated reviews', 3008, 300, {
      code: insightsCode(bundleOf('insights')),
      architecture: Architecture.X86_64,
      ephemeralStorageSize: Size.gibibytes(8),
    }),
    ...(encoderRuntime && {
      encoder: create('encoder', 'Runs sentence encoders', 3008, 900, {
        code: encoderCode(bundleOf('encoder'), encoderRuntime),
        // ONNX Runtime aborts on arm64 Lambda, which hides the files that describe the processor.
        architecture: Architecture.X86_64,
        // For a download.
        ephemeralStorageSize: Size.gibibytes(3),
        environment: { ...environment, ORT_DISABLE_TELEMETRY: '1' },
      }),
    }),
  };
  // With this fixed, glibc gives every large block back once it is freed, so a warm process keeps little of its past.
  functions.train.addEnvironment('MALLOC_MMAP_THRESHOLD_', String(128 * 1024));
  return functions;
}

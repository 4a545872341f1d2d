/** Deploys the stack, bootstrapping the account for CDK if it never was. The arguments go to `cdk deploy`. */

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { exitWith } from '../cli/exit.ts';
import { followCdkSettings } from '../cli/stack/aws-settings.ts';
import { FacetrateError } from '../shared/errors.ts';

const OUTPUTS = 'cdk.out/outputs.json';
const options = process.argv.slice(2);
const { profile } = parseArgs({ options: { profile: { type: 'string' } }, strict: false }).values;
if (profile) process.env.AWS_PROFILE = String(profile);
followCdkSettings();
// On Node 20 the SDK would warn of its future releases, here and in each run of CDK.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

function cdk(...command: string[]): void {
  const bin = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
  const { status } = spawnSync(process.execPath, [bin, ...command], { stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Bootstrapping again could undo choices that the account's owner made the first time. */
async function isBootstrapped(): Promise<boolean> {
  try {
    await new CloudFormationClient().send(new DescribeStacksCommand({ StackName: 'CDKToolkit' }));
    return true;
  } catch (error) {
    const { message } = error as Error;
    if (message.includes('does not exist')) return false;
    const mend = 'Sign in with the AWS CLI, and set AWS_PROFILE and AWS_REGION to the account and region to deploy to.';
    return exitWith(new FacetrateError('no-account', `Could not reach an AWS account: ${message}\n${mend}`));
  }
}

if (!(await isBootstrapped())) cdk('bootstrap');
cdk('deploy', `--outputs-file=${OUTPUTS}`, ...options);

const stacks: Record<string, Record<string, string>> = JSON.parse(readFileSync(OUTPUTS, 'utf8'));
const [[stack, { ApiUrl, BucketName }]] = Object.entries(stacks);
console.log(`
facetrate is deployed. Make a key, which is shown only once, and train a model:

  export FACETRATE_URL=${ApiUrl}
  export FACETRATE_KEY=$(${profile ? `AWS_PROFILE=${profile} ` : ''}npx facetrate keys create --stack ${stack} --scope admin)
  npx facetrate upload hotels examples/hotels.csv --wait

The console is at ${ApiUrl}, and asks for that key.
Copying a file to s3://${BucketName}/uploads/DATASET/ also starts training.`);

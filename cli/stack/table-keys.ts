/** Keys by way of the user's own AWS credentials, which is how a stack gets its first. */

import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { Keys } from '../../shared/api/keys.ts';
import { FacetrateError } from '../../shared/errors.ts';
import { Registry } from '../../shared/storage/registry.ts';
import { followCdkSettings } from './aws-settings.ts';
import { misuse } from './connection.ts';

async function tableOf(stack: string | undefined): Promise<string> {
  const { Stacks } = await new CloudFormationClient().send(new DescribeStacksCommand({ StackName: stack }));
  const outputs = Stacks?.[0].Outputs?.filter(({ OutputKey }) => OutputKey?.includes('TableName')) ?? [];
  const tables = outputs.flatMap(({ OutputValue }) => OutputValue ?? []);
  if (tables.length === 1) return tables[0];
  const found = tables.length === 0 ? 'no TableName output' : `several tables (${tables.join(', ')})`;
  throw misuse(`The stack ${stack} has ${found}. Name facetrate's table with --table.`);
}

export async function withTableKeys(
  { stack, table }: { stack?: string; table?: string },
  use: (keys: Keys) => Promise<void>,
): Promise<void> {
  followCdkSettings();
  try {
    await use(new Keys(new Registry(table ?? (await tableOf(stack)))));
  } catch (error) {
    if (error instanceof FacetrateError) throw error;
    const mend = `Check the name "${table ?? stack}", and that AWS_PROFILE and AWS_REGION are those you deployed with.`;
    throw new FacetrateError('aws', `AWS: ${(error as Error).message}\n${mend}`, { cause: error });
  }
}

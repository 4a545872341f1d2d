/** What each function may do. test/cloud compares this with the calls that each one makes. */
import { ArnFormat, Stack, Validations } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Policy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import type { Construct } from 'constructs';
import type { Machine } from '../shared/flow/services.ts';
import { AREAS, type Area, ENCODERS } from '../shared/storage/layout.ts';
import type { Functions } from './functions.ts';

interface Needs {
  /** S3 actions, each with the folders that it reaches. */
  objects: Record<string, readonly (Area | typeof ENCODERS | `${typeof ENCODERS}/${string}`)[]>;
  /** DynamoDB actions on the records of datasets. */
  datasets?: string[];
  /** DynamoDB actions on the API's keys, which the functions that parse uploads cannot touch. */
  keys?: string[];
  /** DynamoDB actions on the record of whose turn it is. */
  turns?: string[];
  /** The machines that it starts. Any list, even an empty one, also lets it send events such as a run's end. */
  starts?: Machine[];
  /** The machines whose executions it asks after. */
  watches?: Machine[];
  /** Whether it calls the encoder function, in a stack that has one. */
  encodes?: boolean;
}

/** A batch that fails is cleared from all of these. */
const BATCH_OUTPUT: Area[] = ['work', 'reports', 'results', 'store'];

const NEEDS: Record<keyof Functions, Needs> = {
  trigger: {
    objects: { GetObject: ['batches'], DeleteObjectVersion: ['work', 'store'] },
    datasets: ['GetItem', 'PutItem', 'Query'],
    starts: ['training', 'batch'],
    watches: ['training'],
  },
  queue: {
    objects: { GetObject: ['uploads'] },
    datasets: ['GetItem'],
    turns: ['GetItem', 'PutItem'],
    watches: ['training', 'batch'],
  },
  control: {
    objects: {
      GetObject: ['uploads', 'vectors'],
      PutObject: ['work'],
      DeleteObjectVersion: [...BATCH_OUTPUT, 'vectors'],
    },
    datasets: ['GetItem', 'PutItem'],
    starts: ['training', 'batch'],
    watches: ['training'],
  },
  train: {
    objects: {
      GetObject: ['uploads', 'work', 'reports', 'vectors'],
      PutObject: ['work', 'reports', 'models', 'vectors'],
      DeleteObjectVersion: ['vectors'],
    },
    encodes: true,
    datasets: ['GetItem', 'PutItem', 'Query'],
  },
  batch: {
    objects: {
      GetObject: ['batches', 'uploads', 'work', 'models', 'reports', 'vectors'],
      PutObject: BATCH_OUTPUT,
      AbortMultipartUpload: ['results'],
      DeleteObjectVersion: BATCH_OUTPUT,
    },
    encodes: true,
    datasets: ['GetItem', 'PutItem'],
  },
  rate: { objects: { GetObject: ['models'] }, encodes: true, datasets: ['GetItem'], keys: ['GetItem'] },
  api: {
    objects: {
      GetObject: ['uploads', 'batches', 'results', 'models', 'reports'],
      GetObjectVersion: ['uploads'],
      PutObject: ['uploads', 'batches'],
      DeleteObject: ['uploads', 'batches'],
      DeleteObjectVersion: AREAS,
    },
    datasets: ['GetItem', 'PutItem', 'Query', 'DeleteItem', 'BatchWriteItem'],
    keys: ['GetItem', 'PutItem', 'Query', 'DeleteItem'],
    starts: ['training', 'batch'],
    watches: ['training', 'batch'],
  },
  insights: {
    objects: { GetObject: ['store', 'reports'] },
    datasets: ['GetItem', 'PutItem', 'Query'],
    keys: ['GetItem'],
    starts: [],
  },
  encoder: { objects: { GetObject: [ENCODERS], PutObject: [`${ENCODERS}/files`, `${ENCODERS}/pins`] } },
};

interface Resources {
  bucket: IBucket;
  table: ITable;
  machines: Record<Machine, StateMachine>;
}

const allow = (actions: string[], resources: string[], conditions?: Record<string, unknown>): PolicyStatement =>
  new PolicyStatement({ actions, resources, conditions });

function onBucket(bucket: IBucket, { objects }: Needs): PolicyStatement[] {
  const { DeleteObject = [], DeleteObjectVersion } = objects;
  const purged = DeleteObjectVersion?.map((area) => `${area}/*`);
  // DeleteObjects asks for DeleteObject too, even when it names versions.
  const actions = DeleteObjectVersion
    ? { ...objects, DeleteObject: [...new Set([...DeleteObject, ...DeleteObjectVersion])] }
    : objects;
  return [
    // With a prefix condition, S3 could answer a read of a missing key with AccessDenied, in place of NoSuchKey.
    allow(['s3:ListBucket'], [bucket.bucketArn]),
    ...(purged ? [allow(['s3:ListBucketVersions'], [bucket.bucketArn], { StringLike: { 's3:prefix': purged } })] : []),
    ...Object.entries(actions).map(([action, areas]) =>
      allow(
        [`s3:${action}`],
        areas.map((area) => bucket.arnForObjects(`${area}/*`)),
      ),
    ),
  ];
}

function onTable(table: ITable, { datasets, keys, turns }: Needs): PolicyStatement[] {
  if (!datasets) return [];
  const within = (partitions: string[], actions: string[]): PolicyStatement =>
    allow(
      actions.map((action) => `dynamodb:${action}`),
      [table.tableArn],
      { 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': partitions } },
    );
  return [
    within(['datasets', 'dataset/*'], datasets),
    ...(keys ? [within(['keys'], keys)] : []),
    ...(turns ? [within(['turns'], turns)] : []),
  ];
}

function onMachines(stack: Stack, machines: Resources['machines'], { starts, watches = [] }: Needs): PolicyStatement[] {
  const executions = watches.map((name) =>
    stack.formatArn({
      service: 'states',
      resource: 'execution',
      resourceName: `${machines[name].stateMachineName}:*`,
      arnFormat: ArnFormat.COLON_RESOURCE_NAME,
    }),
  );
  const bus = stack.formatArn({ service: 'events', resource: 'event-bus', resourceName: 'default' });
  const announces = allow(['events:PutEvents'], [bus], { StringEquals: { 'events:source': 'facetrate' } });
  const started = (starts ?? []).map((name) => machines[name].stateMachineArn);
  return [
    ...(started.length > 0 ? [allow(['states:StartExecution'], started)] : []),
    ...(executions.length > 0 ? [allow(['states:DescribeExecution'], executions)] : []),
    ...(starts ? [announces] : []),
  ];
}

export function grantNeeds(functions: Functions, { bucket, table, machines }: Resources): void {
  for (const [name, { node, role }] of Object.entries(functions)) {
    const needs = NEEDS[name as keyof Functions];
    // A policy apart from the role's own, which the function waits for: `control` starts the machine that invokes it.
    const policy = new Policy(node.scope as Construct, 'Access', {
      statements: [
        ...onBucket(bucket, needs),
        ...onTable(table, needs),
        ...onMachines(Stack.of(bucket), machines, needs),
        ...(needs.encodes && functions.encoder
          ? [allow(['lambda:InvokeFunction'], [functions.encoder.functionArn])]
          : []),
      ],
    });
    role?.attachInlinePolicy(policy);
    Validations.of(policy).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: "The only wildcards stand for the objects in one of the bucket's folders, or one machine's executions.",
    });
  }
}

import { Aws, Duration } from 'aws-cdk-lib';
import { Rule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { SqsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { type Bucket, type CfnBucket, EventType } from 'aws-cdk-lib/aws-s3';
import { type IQueue, Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { IStateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import type { Construct } from 'constructs';

const QUEUE = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true, retentionPeriod: Duration.days(14) };

export const createDeadLetterQueue = (scope: Construct): Queue => new Queue(scope, 'DeadLetters', QUEUE);

/** The bucket's events pass through a queue, so that a burst of uploads takes only two of the account's functions. */
export function triggerOnFiles(scope: Construct, bucket: Bucket, trigger: Lambda, deadLetters: IQueue): void {
  const queue = new Queue(scope, 'FileEvents', {
    ...QUEUE,
    visibilityTimeout: Duration.minutes(3),
    // A throttled delivery counts too, so there are enough of them to outlast a busy hour.
    deadLetterQueue: { queue: deadLetters, maxReceiveCount: 20 },
  });
  trigger.addEventSource(new SqsEventSource(queue, { batchSize: 1, maxConcurrency: 2 }));

  // S3 tries this permission as it creates the bucket, so the permission cannot name the bucket.
  const s3 = new ServicePrincipal('s3.amazonaws.com').withConditions({
    StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID },
  });
  const resource = bucket.node.defaultChild as CfnBucket;
  queue.grant(s3, 'sqs:SendMessage').applyBefore(resource);
  // Set directly, since addEventNotification deploys one more function, which may change any bucket's notifications.
  resource.notificationConfiguration = {
    queueConfigurations: [
      [EventType.OBJECT_CREATED, 'uploads/'],
      [EventType.OBJECT_REMOVED, 'uploads/'],
      [EventType.OBJECT_CREATED, 'batches/'],
      [EventType.OBJECT_REMOVED, 'batches/'],
    ].map(([event, prefix]) => ({
      event,
      queue: queue.queueArn,
      filter: { s3Key: { rules: [{ name: 'prefix', value: prefix }] } },
    })),
  };
}

/** An execution that is aborted or times out never reaches its last step, so `control` is told. */
export function closeStoppedExecutions(
  scope: Construct,
  machines: IStateMachine[],
  control: Lambda,
  deadLetters: IQueue,
): void {
  control.configureAsyncInvoke({ onFailure: new SqsDestination(deadLetters) });
  new Rule(scope, 'ExecutionStopped', {
    eventPattern: {
      source: ['aws.states'],
      detailType: ['Step Functions Execution Status Change'],
      detail: {
        stateMachineArn: machines.map(({ stateMachineArn }) => stateMachineArn),
        status: ['FAILED', 'TIMED_OUT', 'ABORTED'],
      },
    },
    targets: [new LambdaFunction(control, { deadLetterQueue: deadLetters })],
  });
}

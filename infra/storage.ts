import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import { BlockPublicAccess, Bucket, BucketEncryption, HttpMethods } from 'aws-cdk-lib/aws-s3';
import type { Construct } from 'constructs';
import { KEPT_DAYS } from '../shared/storage/object-store.ts';

/** Kept when the stack is destroyed, but not when its first deployment fails, which would leave empty orphans. */
const removalPolicy = RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE;

export function createBucket(scope: Construct, consoleOrigin: string): Bucket {
  const bucket = new Bucket(scope, 'Bucket', {
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    encryption: BucketEncryption.S3_MANAGED,
    enforceSSL: true,
    versioned: true,
    removalPolicy,
    // Downloads are plain links, which need no rule.
    cors: [
      {
        allowedOrigins: [consoleOrigin],
        allowedMethods: [HttpMethods.PUT],
        allowedHeaders: ['content-type', 'if-none-match'],
      },
    ],
    lifecycleRules: [
      { id: 'Temporary', prefix: 'work/', expiration: Duration.days(7), noncurrentVersionExpiration: Duration.days(1) },
      {
        id: 'Replaced or unfinished',
        noncurrentVersionExpiration: Duration.days(KEPT_DAYS),
        expiredObjectDeleteMarker: true,
        abortIncompleteMultipartUploadAfter: Duration.days(1),
      },
    ],
  });
  // The policy is what refuses plain HTTP.
  bucket.policy?.applyRemovalPolicy(removalPolicy);
  Validations.of(bucket).acknowledge({
    id: 'AwsSolutions-S1',
    reason: 'Access logs need a second retained bucket. An account that audits reads has CloudTrail data events.',
  });
  return bucket;
}

export function createTable(scope: Construct): Table {
  return new Table(scope, 'Table', {
    partitionKey: { name: 'pk', type: AttributeType.STRING },
    sortKey: { name: 'sk', type: AttributeType.STRING },
    billingMode: BillingMode.PAY_PER_REQUEST,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    removalPolicy,
  });
}

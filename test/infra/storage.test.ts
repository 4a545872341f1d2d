import { expect, test } from 'vitest';
import { all, flat, templateWith } from './stack.ts';

const template = templateWith();
const [bucket] = all(template, 'S3::Bucket');
const [table] = all(template, 'DynamoDB::Table');

test('the bucket is private, encrypted and versioned', () => {
  expect(bucket.Properties).toMatchObject({
    PublicAccessBlockConfiguration: {
      BlockPublicAcls: true,
      BlockPublicPolicy: true,
      IgnorePublicAcls: true,
      RestrictPublicBuckets: true,
    },
    BucketEncryption: {
      ServerSideEncryptionConfiguration: [{ ServerSideEncryptionByDefault: { SSEAlgorithm: 'AES256' } }],
    },
    VersioningConfiguration: { Status: 'Enabled' },
  });
});

test("the bucket's policy refuses plain HTTP, and allows nothing", () => {
  expect(all(template, 'S3::BucketPolicy')[0].Properties.PolicyDocument.Statement).toMatchObject([
    { Effect: 'Deny', Action: 's3:*', Condition: { Bool: { 'aws:SecureTransport': 'false' } } },
  ]);
});

test('the bucket and the table outlive the stack, under ids that an upgrade must not change', () => {
  const kept = { DeletionPolicy: 'RetainExceptOnCreate', UpdateReplacePolicy: 'Retain' };
  expect(bucket).toMatchObject({ id: 'Bucket83908E77', ...kept });
  expect(table).toMatchObject({ id: 'TableCD117FA1', ...kept });
  expect(all(template, 'S3::BucketPolicy')).toMatchObject([kept]);
});

test('of current objects, only temporary ones expire', () => {
  const { Rules } = bucket.Properties.LifecycleConfiguration;
  expect(Rules.filter((rule) => rule.ExpirationInDays)).toMatchObject([{ Prefix: 'work/', ExpirationInDays: 7 }]);
  expect(Rules.find((rule) => !rule.Prefix)).toMatchObject({
    NoncurrentVersionExpiration: { NoncurrentDays: 30 },
    AbortIncompleteMultipartUpload: { DaysAfterInitiation: 1 },
  });
});

test('only the console may upload from a browser', () => {
  const [rule, ...others] = bucket.Properties.CorsConfiguration.CorsRules;
  expect(others).toEqual([]);
  expect(rule.AllowedOrigins.map(flat)).toEqual(['https://<HttpApi>.execute-api.<AWS::Region>.<AWS::URLSuffix>']);
  expect(rule.AllowedMethods).toEqual(['PUT']);
  expect(rule.AllowedHeaders).toEqual(['content-type', 'if-none-match']);
  expect(all(template, 'ApiGatewayV2::Api')[0].Properties.CorsConfiguration).toBeUndefined();
});

test("the console's policy is given the bucket's own origin", () => {
  const api = all(template, 'Lambda::Function').find(({ id }) => id.startsWith('Api'));
  expect(flat(api.Properties.Environment.Variables.BUCKET_ORIGIN)).toBe('https://<Bucket.RegionalDomainName>');
});

test('the bucket tells of uploads and batches, once the queue lets it', () => {
  const { QueueConfigurations } = bucket.Properties.NotificationConfiguration;
  expect(QueueConfigurations.map(({ Event, Filter }) => `${Event} ${Filter.S3Key.Rules[0].Value}`)).toEqual([
    's3:ObjectCreated:* uploads/',
    's3:ObjectRemoved:* uploads/',
    's3:ObjectCreated:* batches/',
    's3:ObjectRemoved:* batches/',
  ]);
  const policy = all(template, 'SQS::QueuePolicy').find(({ id }) => bucket.DependsOn.includes(id));
  expect(policy.Properties.PolicyDocument.Statement.find(({ Effect }) => Effect === 'Allow')).toMatchObject({
    Action: 'sqs:SendMessage',
    Principal: { Service: 's3.amazonaws.com' },
    Resource: QueueConfigurations[0].Queue,
    Condition: { StringEquals: { 'aws:SourceAccount': { Ref: 'AWS::AccountId' } } },
  });
});

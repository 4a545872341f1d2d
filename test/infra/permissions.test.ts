import { expect, test } from 'vitest';
import { all, flat, templateWith } from './stack.ts';

const template = templateWith();

/** Every role's name, with each action and resource that it is allowed. */
const grants = all(template, 'IAM::Policy').flatMap(({ Properties: { Roles, PolicyDocument } }) =>
  PolicyDocument.Statement.flatMap(({ Action, Resource, Condition }) =>
    [Action]
      .flat()
      .flatMap((action) =>
        [Resource].flat().map((resource) => ({ role: flat(Roles[0]), action, resource: flat(resource), Condition })),
      ),
  ),
);
const rolesThatMay = (action, matches) =>
  grants.filter((grant) => grant.action === action && matches(grant)).map(({ role }) => role);

test('no role has a managed policy, a wildcard action or every resource', () => {
  expect(all(template, 'IAM::Role').filter(({ Properties }) => Properties.ManagedPolicyArns)).toEqual([]);
  expect(grants.filter(({ action, resource }) => action.includes('*') || resource === '*')).toEqual([]);
});

test('the rating function can only read, and call the encoder', () => {
  const own = grants.filter(({ role, action }) => role === '<RateRole>' && !action.startsWith('logs:'));
  expect(new Set(own.map(({ action, resource }) => `${action} ${resource}`))).toEqual(
    new Set([
      'lambda:InvokeFunction <EncoderFunction.Arn>',
      's3:ListBucket <Bucket.Arn>',
      's3:GetObject <Bucket.Arn>/models/*',
      'dynamodb:GetItem <Table.Arn>',
    ]),
  );
});

test('only training writes models, and only the API changes uploads', () => {
  const under = (folder) => (grant) => grant.resource.endsWith(`/${folder}/*`);
  expect(rolesThatMay('s3:PutObject', under('models'))).toEqual(['<TrainRole>']);
  for (const action of ['s3:PutObject', 's3:DeleteObject', 's3:DeleteObjectVersion'])
    expect(rolesThatMay(action, under('uploads'))).toEqual(['<ApiRole>']);
});

test('only the API can make a key', () => {
  const reachesKeys = ({ Condition }) =>
    Condition?.['ForAllValues:StringLike']['dynamodb:LeadingKeys'].includes('keys') ?? true;
  expect(rolesThatMay('dynamodb:PutItem', reachesKeys)).toEqual(['<ApiRole>']);
  expect(rolesThatMay('dynamodb:BatchWriteItem', reachesKeys)).toEqual([]);
});

test('a role that may delete versions of an object may delete the object too, as DeleteObjects demands', () => {
  const placesOf = (wanted) =>
    grants.filter(({ action }) => action === wanted).map(({ role, resource }) => `${role} ${resource}`);
  expect(placesOf('s3:DeleteObject')).toEqual(expect.arrayContaining(placesOf('s3:DeleteObjectVersion')));
});

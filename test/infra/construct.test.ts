import validateAsl from 'asl-validator';
import { Template } from 'aws-cdk-lib/assertions';
import { SqsQueue } from 'aws-cdk-lib/aws-events-targets';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { AwsSolutionsChecks } from 'cdk-nag';
import { describe, expect, test } from 'vitest';
import { Facetrate } from '../../infra/index.ts';
import { localDefinitions } from '../../infra/local-definitions.ts';
import { all, flat, stackWith, templateWith } from './stack.ts';

const template = templateWith();
const functions = all(template, 'Lambda::Function').map(({ Properties }) => Properties);
const definitionsOf = (template) =>
  all(template, 'StepFunctions::StateMachine').map(({ Properties }) =>
    JSON.parse(
      flat(Properties.DefinitionString).replace(
        /<(\w+)Function\.Arn>/g,
        (_, name) => `arn:aws:lambda:us-east-1:123456789012:function:${name.toLowerCase()}`,
      ),
    ),
  );
const widthsOf = ({ States }) =>
  Object.values(States).flatMap(({ Type, MaxConcurrency }) => (Type === 'Map' ? [MaxConcurrency] : []));

describe('by default', () => {
  test('every function runs Node 24, on arm64 unless it has a native library, and logs to a group that expires', () => {
    expect(functions).toHaveLength(9);
    for (const properties of functions) {
      const architecture = /^(insights|encoder)/.test(properties.Handler) ? 'x86_64' : 'arm64';
      expect(properties).toMatchObject({ Runtime: 'nodejs24.x', Architectures: [architecture] });
      const group = template.toJSON().Resources[properties.LoggingConfig.LogGroup.Ref];
      expect(group.Properties.RetentionInDays).toBe(30);
    }
  });

  test('it fits a new account, with room for the API however many files arrive', () => {
    expect(Math.max(...functions.map(({ MemorySize }) => MemorySize))).toBeLessThanOrEqual(3008);
    expect(functions.filter((properties) => 'ReservedConcurrentExecutions' in properties)).toEqual([]);
    const widest = Math.max(...definitionsOf(template).flatMap(widthsOf));
    const jobs = Math.max(
      ...definitionsOf(template).map(({ States }) => States['Ask for a turn'].Parameters.jobsAtOnce),
    );
    const [{ Properties: trigger }] = all(template, 'Lambda::EventSourceMapping');
    expect(jobs * widest + trigger.ScalingConfig.MaximumConcurrency).toBeLessThanOrEqual(8);
  });

  test('the API is throttled, and its log holds no header or body', () => {
    const [{ Properties: stage }] = all(template, 'ApiGatewayV2::Stage');
    // Each route has a throttle of its own, and together they make the stated 100 a second.
    const throttles = all(template, 'ApiGatewayV2::Route').map(
      ({ Properties: { RouteKey } }) => stage.RouteSettings[RouteKey] ?? stage.DefaultRouteSettings,
    );
    expect(stage.StageName).toBe('$default');
    expect(throttles[0]).toEqual({ ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100 });
    expect(throttles.reduce((sum, { ThrottlingRateLimit }) => sum + ThrottlingRateLimit, 0)).toBeCloseTo(100);
    expect(stage.AccessLogSettings.Format).not.toMatch(/header|body|authoriz/i);
  });

  test('alarms watch failed runs and batches, dead letters and API errors', () => {
    const watched = all(template, 'CloudWatch::Alarm').map(({ Properties: { Metrics, ...alarm } }) =>
      (Metrics?.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []) ?? [alarm])
        .map(({ MetricName, Dimensions }) => `${MetricName} ${flat(Dimensions[0].Value)}`)
        .join(', '),
    );
    expect(watched).toEqual([
      'ExecutionsFailed <TrainingMachine>, ExecutionsTimedOut <TrainingMachine>',
      'ExecutionsFailed <BatchMachine>, ExecutionsTimedOut <BatchMachine>',
      'ApproximateNumberOfMessagesVisible <DeadLetters.QueueName>',
      '5xx <HttpApi>',
    ]);
  });

  test('each way that an event can be lost ends in the dead-letter queue', () => {
    const [{ Properties: rule }] = all(template, 'Events::Rule');
    const [{ Properties: invocation }] = all(template, 'Lambda::EventInvokeConfig');
    const { Properties: queue } = all(template, 'SQS::Queue').find(({ id }) => id.startsWith('FileEvents'));
    const ends = [
      queue.RedrivePolicy.deadLetterTargetArn,
      rule.Targets[0].DeadLetterConfig.Arn,
      invocation.DestinationConfig.OnFailure.Destination,
    ];
    expect(ends.map(flat)).toEqual(Array(3).fill('<DeadLetters.Arn>'));
  });
});

describe('the state machines', () => {
  test('pass asl-validator', () => {
    for (const definition of definitionsOf(template)) expect(validateAsl(definition).errors).toEqual([]);
  });

  test('are the ones that local mode runs', () => {
    expect(Object.values(localDefinitions())).toEqual(definitionsOf(templateWith({ jobsAtOnce: 40 })));
  });
});

describe('props', () => {
  test('reach the template', () => {
    const changed = templateWith({ trainingMemoryMb: 8000, mapWidth: 20, jobsAtOnce: 5, requestsPerSecond: 7 });
    changed.hasResourceProperties('AWS::Lambda::Function', { MemorySize: 8000 });
    changed.hasResourceProperties('AWS::ApiGatewayV2::Stage', {
      RouteSettings: { 'POST /v1/datasets/{dataset}/rate': { ThrottlingRateLimit: 3.5 } },
    });
    expect(new Set(definitionsOf(changed).flatMap(widthsOf))).toEqual(new Set([20]));
    expect(definitionsOf(changed).map(({ States }) => States['Ask for a turn'].Parameters.jobsAtOnce)).toEqual([5, 5]);
  });

  test('alarmEmail hears from every alarm, through a topic that lets CloudWatch publish', () => {
    const changed = templateWith({ alarmEmail: 'ops@example.com' });
    changed.hasResourceProperties('AWS::SNS::Subscription', { Protocol: 'email', Endpoint: 'ops@example.com' });
    for (const { Properties } of all(changed, 'CloudWatch::Alarm'))
      expect(Properties.AlarmActions.map(flat)).toEqual(['<Alarms>']);
    expect(all(changed, 'SNS::TopicPolicy')[0].Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });

  test.each([
    ['trainingMemoryMb', 20_000],
    ['mapWidth', 0],
    ['mapWidth', 2.5],
    ['requestsPerSecond', Number.NaN],
    ['alarmEmail', 'ops'],
  ])('%s of %s fails by name', (name, value) => {
    expect(() => stackWith({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
  });
});

test('two in one stack share nothing, and each hears only of its own runs', () => {
  const { stack, facetrate } = stackWith({}, 'Hotels');
  new Facetrate(stack, 'Flights');
  facetrate.onRunEnded('Ended', new SqsQueue(new Queue(stack, 'Mine')));
  const both = Template.fromStack(stack);
  const resources = Object.entries(both.toJSON().Resources);
  for (const [own, other] of [
    ['Hotels', 'Flights'],
    ['Flights', 'Hotels'],
  ])
    expect(JSON.stringify(resources.filter(([id]) => id.startsWith(own)))).not.toContain(other);
  expect(resources.filter(([id]) => id.startsWith('Flights'))).toHaveLength(
    Object.keys(template.toJSON().Resources).length,
  );
  const { EventPattern } = all(both, 'Events::Rule').find(({ id }) => id.startsWith('HotelsEnded')).Properties;
  expect(EventPattern).toMatchObject({ source: ['facetrate'], 'detail-type': ['Run Ended'] });
  expect(EventPattern.detail.bucket.map(flat)).toEqual(['<HotelsBucket>']);
});

describe('cdk-nag', () => {
  const violationsIn = ({ app }) =>
    new AwsSolutionsChecks(app).validateScope(app).violations.map(({ ruleName }) => ruleName);

  test('finds nothing that is not acknowledged with a reason', () => {
    expect(violationsIn(stackWith({ alarmEmail: 'ops@example.com' }))).toEqual([]);
  });

  test("still checks the rest of the user's stack", () => {
    const made = stackWith();
    new Queue(made.stack, 'Mine');
    expect(violationsIn(made)).toContain('AwsSolutions-SQS4');
  });
});

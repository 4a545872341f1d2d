import { Aws, Names, Validations } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import { HttpApi, HttpMethod, HttpRoute, HttpRouteKey, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Construct } from 'constructs';
import type { Functions } from './functions.ts';
import { createLogGroup } from './log-group.ts';

/** No header, query or body, so neither a key nor a review. */
const ACCESS_LOG = {
  requestId: '$context.requestId',
  time: '$context.requestTime',
  method: '$context.httpMethod',
  path: '$context.path',
  status: '$context.status',
  ms: '$context.responseLatency',
  error: '$context.integrationErrorMessage',
};

/** The API, as yet without routes: the bucket's CORS rule needs its address, and its functions need the bucket. */
export function createHttpApi(scope: Construct, requestsPerSecond: number): HttpApi {
  const api = new HttpApi(scope, 'HttpApi', { apiName: Names.uniqueId(scope), createDefaultStage: false });
  api.addStage('Stage', {
    autoDeploy: true,
    throttle: { rateLimit: requestsPerSecond, burstLimit: 2 * requestsPerSecond },
    accessLogSettings: {
      destination: new LogGroupLogDestination(createLogGroup(api, 'Logs')),
      format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
    },
  });
  Validations.of(api).acknowledge({
    id: 'AwsSolutions-APIG4',
    reason: 'The functions check bearer keys themselves. An authorizer would add an invocation, or delay revoking.',
  });
  return api;
}

export const originOf = (api: HttpApi): string => `https://${api.apiId}.execute-api.${Aws.REGION}.${Aws.URL_SUFFIX}`;

export function addRoutes(httpApi: HttpApi, { rate, insights, api }: Functions): void {
  httpApi.addRoutes({
    path: '/v1/datasets/{dataset}/rate',
    methods: [HttpMethod.POST],
    integration: new HttpLambdaIntegration('Rate', rate),
  });
  const integration = new HttpLambdaIntegration('Insights', insights);
  for (const path of ['insights/{question}', 'batches/{batch}/ranking', 'batches/{batch}/scorecard'])
    httpApi.addRoutes({ path: `/v1/datasets/{dataset}/${path}`, methods: [HttpMethod.GET], integration });
  new HttpRoute(httpApi, 'DefaultRoute', {
    httpApi,
    routeKey: HttpRouteKey.DEFAULT,
    integration: new HttpLambdaIntegration('Api', api),
  });
}

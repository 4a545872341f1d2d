import { Aws, Names, Validations } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import {
  type CfnStage,
  HttpApi,
  HttpMethod,
  HttpRoute,
  HttpRouteKey,
  LogGroupLogDestination,
} from 'aws-cdk-lib/aws-apigatewayv2';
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

const RATING_PATH = '/v1/datasets/{dataset}/rate';

/** The API, as yet without routes or a stage: the bucket's CORS rule needs its address, and its functions need the bucket. */
export function createHttpApi(scope: Construct): HttpApi {
  const api = new HttpApi(scope, 'HttpApi', { apiName: Names.uniqueId(scope), createDefaultStage: false });
  Validations.of(api).acknowledge({
    id: 'AwsSolutions-APIG4',
    reason: 'The functions check bearer keys themselves. An authorizer would add an invocation, or delay revoking.',
  });
  return api;
}

export const originOf = (api: HttpApi): string => `https://${api.apiId}.execute-api.${Aws.REGION}.${Aws.URL_SUFFIX}`;

export function addRoutes(httpApi: HttpApi, { rate, insights, api }: Functions, requestsPerSecond: number): void {
  const [rating] = httpApi.addRoutes({
    path: RATING_PATH,
    methods: [HttpMethod.POST],
    integration: new HttpLambdaIntegration('Rate', rate),
  });
  const integration = new HttpLambdaIntegration('Insights', insights);
  for (const path of ['insights/{question}', 'batches/{batch}/ranking', 'batches/{batch}/scorecard'])
    httpApi.addRoutes({ path: `/v1/datasets/{dataset}/${path}`, methods: [HttpMethod.GET], integration });
  httpApi.addRoutes({ path: '/v1/datasets/{dataset}/corrections', methods: [HttpMethod.POST], integration });
  new HttpRoute(httpApi, 'DefaultRoute', {
    httpApi,
    routeKey: HttpRouteKey.DEFAULT,
    integration: new HttpLambdaIntegration('Api', api),
  });
  addStage(httpApi, rating, requestsPerSecond);
}

/** A stage's throttle applies to each route apart, so the rate is shared out: half to rating, and half among the rest. */
function addStage(api: HttpApi, rating: HttpRoute, requestsPerSecond: number): void {
  const others = api.node.findAll().filter((child) => child instanceof HttpRoute).length - 1;
  const rateLimit = requestsPerSecond / 2 / others;
  const stage = api.addStage('Stage', {
    autoDeploy: true,
    throttle: { rateLimit, burstLimit: Math.max(1, Math.floor(2 * rateLimit)) },
    accessLogSettings: {
      destination: new LogGroupLogDestination(createLogGroup(api, 'Logs')),
      format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
    },
  });
  (stage.node.defaultChild as CfnStage).routeSettings = {
    [`POST ${RATING_PATH}`]: { ThrottlingRateLimit: requestsPerSecond / 2, ThrottlingBurstLimit: requestsPerSecond },
  };
  // API Gateway refuses settings for a route that does not exist yet.
  stage.node.addDependency(rating);
}

/**
 * Makes the AWS SDK look in the region and the profile that the CDK deploys to. The CDK reads more variables than the
 * SDK does, in this order.
 */
export function followCdkSettings(env: NodeJS.ProcessEnv = process.env): void {
  const region = env.AWS_REGION || env.AMAZON_REGION || env.AWS_DEFAULT_REGION || env.AMAZON_DEFAULT_REGION;
  const profile = env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE;
  if (region) env.AWS_REGION = region;
  if (profile) env.AWS_PROFILE = profile;
}

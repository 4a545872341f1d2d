import { defineConfig } from 'vitest/config';

/** Suites that need more than Node, each in its own folder of test/ and with its own npm script. */
const separateSuites = ['browser', 'cloud', 'package', 'pretrained'];

const everySuite = {
  // No test can reach an AWS account, whatever the shell that runs it holds.
  env: {
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
    AWS_REGION: 'us-east-1',
    AWS_ENDPOINT_URL: 'http://127.0.0.1:9',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    ORT_DISABLE_TELEMETRY: '1',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
  },
  setupFiles: ['test/seed.ts'],
};

const timeouts = (milliseconds: number): object => ({ testTimeout: milliseconds, hookTimeout: milliseconds });

export default defineConfig({
  test: {
    // By default one core is left free, which on two cores runs one file at a time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...everySuite,
          ...timeouts(120_000),
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: separateSuites.map((name) => `test/${name}/**`),
          // Files share a process, so the product and the AWS SDK are loaded and warmed once. None may use `vi.mock`.
          isolate: false,
        },
      },
      ...separateSuites.map((name) => ({
        test: { ...everySuite, ...timeouts(900_000), name, include: [`test/${name}/**/*.test.ts`], maxWorkers: 1 },
      })),
    ],
  },
});

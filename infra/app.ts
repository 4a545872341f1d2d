/** The app of cdk.json: one stack, with `stackName` and the construct's props taken from the context. */
import { App, Stack } from 'aws-cdk-lib';
import { Facetrate } from './facetrate.ts';

const app = new App();
const text = (name: string): string | undefined => app.node.tryGetContext(name);
const number = (name: string): number | undefined => (text(name) === undefined ? undefined : Number(text(name)));

const stack = new Stack(app, text('stackName') ?? 'Facetrate', { description: 'facetrate: ratings for each facet' });
// CDK leaves the id `Default` out of every name, so the outputs are plain `ApiUrl` and so on.
new Facetrate(stack, 'Default', {
  trainingMemoryMb: number('trainingMemoryMb'),
  mapWidth: number('mapWidth'),
  jobsAtOnce: number('jobsAtOnce'),
  requestsPerSecond: number('requestsPerSecond'),
  alarmEmail: text('alarmEmail'),
  encoder: String(text('encoder')) !== 'false',
});

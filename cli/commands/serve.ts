import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { LocalMode } from '../../local/local-mode.ts';
import type { RunEnded, Storage } from '../../shared/flow/services.ts';
import { countOf } from '../../shared/wording.ts';
import { DEFAULT_PORT } from '../stack/connection.ts';
import { examples, printable, showProgress } from '../terminal.ts';

export interface ServeOptions {
  data: string;
  port: number;
  host: string;
  allowHost?: string[];
}

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65535) return Number(value);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

export const withServeOptions = (command: Command): Command =>
  command
    .option('--data <dir>', 'the folder that keeps the bucket, the models and the keys', '.facetrate')
    .option('--port <n>', 'the port to listen on; 0 takes any that is free', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; beyond loopback, requests need a key', '127.0.0.1')
    .option('--allow-host <name...>', "more names to answer to, such as a proxy's; requests then need a key");

function say(line: string): void {
  showProgress('');
  console.error(printable(line));
}

/** This is the server's log, so it has an error's code and not its message, which may quote a file. */
async function tellOfRun(storage: Storage, { dataset, run: id, seconds }: RunEnded): Promise<void> {
  const { getRun } = await import('../../shared/flow/runs.ts');
  const { status, held, error, reading } = await getRun(storage, dataset, id);
  const more = `\`facetrate status ${dataset}\` gives the cause.`;
  for (const { name, code } of reading?.refused ?? []) say(`${dataset}: ${name} was refused (${code}). ${more}`);
  if (status === 'superseded') say(`${dataset}: run ${id} gave way, since a file changed.`);
  else if (error) say(`${dataset}: run ${id} failed (${error.code}). ${more}`);
  else if (held) say(`${dataset}: version ${id} is held. ${held}`);
  else say(`${dataset}: version ${id} is live, after ${seconds.toFixed(1)} s.`);
}

/** Starts local mode, which then tells of each run on standard error until the process is told to stop. */
export async function serve({ data, port, host, allowHost }: ServeOptions): Promise<LocalMode> {
  // Loaded now, so that `facetrate --help` does not wait for the AWS SDK.
  const { startLocal } = await import('../../local/local-mode.ts');
  const starting: Promise<LocalMode> = startLocal({
    data: resolve(data),
    port,
    host,
    allowHosts: allowHost,
    // The dataset may have been deleted by the time that its run is read.
    onRunEnded: (event) => starting.then(({ services }) => tellOfRun(services, event)).catch(() => {}),
    onChangesFound: ({ dataset, facet, count }) =>
      say(`${dataset}: a batch brings a change in ${facet}, for ${countOf(count, 'item')}. See \`facetrate changes\`.`),
    onStrayFile: (key) =>
      say(`${key} is not read, since it is in no folder that a dataset could be named after. Move it into one.`),
  });
  const local = await starting;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => local.close().then(() => process.exit(0)));

  say(`Console and API: ${local.url}`);
  say(`To train, copy a file of reviews into ${join(data, 'bucket', 'uploads', 'NAME')}/`);
  if (local.firstKey) say(`Requests need a key. This admin key is shown only once: ${local.firstKey}`);
  else if (local.needsKey) say('Requests need a key.');
  return local;
}

export function add(program: Command): void {
  withServeOptions(program.command('serve'))
    .description('Run the API, the console and training on this machine')
    .addHelpText(
      'after',
      examples('facetrate serve', 'facetrate serve --data ~/ratings --port 9000', 'facetrate serve --host 0.0.0.0'),
    )
    .action(async (options: ServeOptions) => {
      await serve(options);
    });
}

import { type Command, Option } from 'commander';
import { Client } from '../../shared/api/client/client.ts';
import { FacetrateError } from '../../shared/errors.ts';
import { printJson } from '../terminal.ts';

export interface StackOptions {
  url: string;
  key?: string;
  json?: boolean;
}

export const misuse = (message: string): FacetrateError => new FacetrateError('usage', message);

export function connect({ url, key }: StackOptions): Client {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw misuse(`"${url}" is no address. Give --url or FACETRATE_URL one that starts with https:// or http://.`);
  }
  return new Client(url, key);
}

/** Prints a command's result: as JSON if that was asked for, and else in words. */
export function printResult(options: StackOptions, result: unknown, words: string): void {
  if (options.json) printJson(result);
  else console.log(words);
}

export const DEFAULT_PORT = 8370;
const LOCAL_MODE = `http://127.0.0.1:${DEFAULT_PORT}`;

/** A command that calls the API. */
export function stackCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .addOption(new Option('--url <url>', "the API's address").env('FACETRATE_URL').default(LOCAL_MODE))
    .addOption(new Option('--key <key>', 'an admin key; local mode on loopback needs none').env('FACETRATE_KEY'))
    .option('--json', 'print JSON');
}

import { text } from 'node:stream/consumers';
import { type Config, parseConfig } from '../config/config.ts';
import { FacetrateError } from '../errors.ts';
import { readBytes } from './formats/bytes.ts';
import { decode } from './formats/decoding.ts';
import { aboutFile, type ReviewFile } from './review-file.ts';

const CONFIG_BYTES = 4 * 1024 ** 2;

/** zod drops this key without a word, and its settings with it. */
function refuseProto(key: string, value: unknown): unknown {
  if (key !== '__proto__') return value;
  throw new FacetrateError('bad-config', '"__proto__" cannot be a key here. Give the facet another name.');
}

/** As it was written: unchecked, and with no defaults. */
export async function readConfigJson(file: ReviewFile): Promise<unknown> {
  try {
    return JSON.parse(await text(decode(readBytes(file, CONFIG_BYTES))), refuseProto);
  } catch (error) {
    const broken = error instanceof SyntaxError;
    throw aboutFile(file, broken ? new FacetrateError('bad-config', `not valid JSON: ${error.message}`) : error);
  }
}

export const readConfig = async (file: ReviewFile): Promise<Config> =>
  parseConfig(await readConfigJson(file), file.name);

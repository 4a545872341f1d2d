/** The one file that an encoder is stored as: its weights and tokenizer data, made from the files that it is published as. */
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { FacetrateError } from '../errors.ts';
import { pack, unpack } from '../packing.ts';
import { openSafetensors } from './safetensors.ts';
import { readWeights, type Weights } from './weights.ts';

const FORMAT_VERSION = 1;

export interface EncoderFile {
  version: number;
  weights: Weights;
  /** The bytes of tokenizer.json. */
  tokenizer: Uint8Array;
  /** A text's vector is the mean of its tokens', or the first token's. */
  pooling: 'mean' | 'first';
}

/** Gives one of a published model's files by its path, or undefined if it has none. */
export type ReadSource = (path: string) => Promise<Uint8Array | undefined>;

const size = z.int().check(z.gte(1));
const architectureSchema = z.object({
  model_type: z.literal('bert'),
  hidden_act: z.literal('gelu'),
  position_embedding_type: z.optional(z.literal('absolute')),
  hidden_size: size,
  intermediate_size: size,
  num_attention_heads: size,
  num_hidden_layers: size,
  max_position_embeddings: size,
  type_vocab_size: size,
  vocab_size: size,
  layer_norm_eps: z.number(),
});

export const sha256 = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex');
export const parseJson = (bytes: Uint8Array): Record<string, unknown> => JSON.parse(new TextDecoder().decode(bytes));

async function convert(read: ReadSource): Promise<EncoderFile> {
  async function required(path: string): Promise<Uint8Array> {
    const bytes = await read(path);
    if (!bytes) throw new Error(`it has no ${path}`);
    return bytes;
  }
  // The small files come first, so that a model of another kind is refused before its weights are fetched.
  const config = parseJson(await required('config.json'));
  const { data: architecture, error } = architectureSchema.safeParse(config);
  if (!architecture) {
    const setting = String(error.issues[0].path[0]);
    throw new Error(`its config.json has ${JSON.stringify(config[setting]) ?? 'nothing'} for "${setting}"`);
  }
  const pooling = await read('1_Pooling/config.json');
  const tokenizer = await required('tokenizer.json');
  if (!parseJson(tokenizer).model) throw new Error('its tokenizer.json has no "model"');
  return {
    version: FORMAT_VERSION,
    weights: readWeights(openSafetensors(await required('model.safetensors'), 'bert.'), architecture),
    tokenizer,
    pooling: pooling && parseJson(pooling).pooling_mode_cls_token ? 'first' : 'mean',
  };
}

/** The same files give the same bytes on any machine. `name` is for errors. */
export async function makeEncoderFile(read: ReadSource, name: string): Promise<Uint8Array> {
  try {
    return pack(await convert(read));
  } catch (cause) {
    if (cause instanceof FacetrateError) throw cause;
    const mend = 'Use a BERT-type sentence encoder with config.json, tokenizer.json and model.safetensors.';
    throw new FacetrateError('bad-encoder', `Cannot use the encoder ${name}: ${(cause as Error).message}. ${mend}`, {
      cause,
    });
  }
}

export function readEncoderFile(bytes: Uint8Array): EncoderFile {
  const file = unpack<EncoderFile>(bytes);
  if (file.version <= FORMAT_VERSION) return file;
  const message = `The encoder has format ${file.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade facetrate.`;
  throw new FacetrateError('newer-format', message);
}

/** A BERT of two narrow layers with random weights, as the files that a published one has. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export const WIDTH = 32;
export const HEADS = 2;
export const LAYERS = 2;
const INNER = 64;
const POSITIONS = 48;

/** The words of a group share an embedding, which is all that it knows of meaning. Some are Spanish or Polish. */
const SYNONYMS = `room habitacion pokoj attic|staff personal obsługa|the la el|was were estaba era był była
  |awful disgusting horrible filthy rude terrible hated bad okropny okropna sucia
  |poor disappointing weak shabby slow worse|average acceptable ordinary plain|good pleasant nice polite better
  |superb wonderful perfect excellent loved wspaniały wspaniała estupenda|we|it|.`
  .split('|')
  .map((group) => group.trim().split(/\s+/));
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
const GROUPS = [['[UNK]'], ['[CLS]'], ['[SEP]'], ...SYNONYMS, LETTERS, LETTERS.map((letter) => `##${letter}`)];
const WORDS = GROUPS.flat();

export function tinyTensors(seed = 1) {
  let state = seed;
  function random(size, count, centre = 0) {
    return Float32Array.from({ length: count }, () => {
      state = (state * 48271) % 2147483647;
      return centre + size * ((2 * state) / 2147483647 - 1);
    });
  }
  const tensors = {};
  const add = (name, shape, size, centre = 0) => {
    tensors[name] = { shape, values: random(size, shape[0] * (shape[1] ?? 1), centre) };
  };
  const dense = (name, outputs, inputs) => {
    add(`${name}.weight`, [outputs, inputs], 0.15);
    add(`${name}.bias`, [outputs], 0.1);
  };
  const norm = (name) => {
    add(`${name}.LayerNorm.weight`, [WIDTH], 0.2, 1);
    add(`${name}.LayerNorm.bias`, [WIDTH], 0.1);
  };
  const words = GROUPS.flatMap((group) => Array(group.length).fill([...random(1, WIDTH)]));
  tensors['embeddings.word_embeddings.weight'] = {
    shape: [WORDS.length, WIDTH],
    values: Float32Array.from(words.flat()),
  };
  add('embeddings.position_embeddings.weight', [POSITIONS, WIDTH], 0.1);
  add('embeddings.token_type_embeddings.weight', [2, WIDTH], 0.1);
  norm('embeddings');
  for (let at = 0; at < LAYERS; at++) {
    const layer = `encoder.layer.${at}`;
    for (const name of ['self.query', 'self.key', 'self.value', 'output.dense'])
      dense(`${layer}.attention.${name}`, WIDTH, WIDTH);
    dense(`${layer}.intermediate.dense`, INNER, WIDTH);
    dense(`${layer}.output.dense`, WIDTH, INNER);
    for (const name of ['attention.output', 'output']) norm(`${layer}.${name}`);
  }
  return tensors;
}

export function safetensors(tensors, dtype = 'F32') {
  let offset = 0;
  const header = Object.entries(tensors).map(([name, { shape, values }]) => {
    offset += values.byteLength;
    return [name, { dtype, shape, data_offsets: [offset - values.byteLength, offset] }];
  });
  const json = Buffer.from(JSON.stringify(Object.fromEntries(header)));
  const bodies = Object.values(tensors).map(({ values }) => Buffer.from(values.buffer));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...bodies]);
}

export const CONFIG = {
  model_type: 'bert',
  hidden_act: 'gelu',
  hidden_size: WIDTH,
  intermediate_size: INNER,
  num_attention_heads: HEADS,
  num_hidden_layers: LAYERS,
  max_position_embeddings: POSITIONS,
  type_vocab_size: 2,
  vocab_size: WORDS.length,
  layer_norm_eps: 1e-12,
};

const TOKENIZER = {
  added_tokens: WORDS.slice(0, 3).map((content, id) => ({ id, content, special: true })),
  normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true, lowercase: true },
  pre_tokenizer: { type: 'BertPreTokenizer' },
  post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
  decoder: null,
  model: {
    type: 'WordPiece',
    unk_token: '[UNK]',
    continuing_subword_prefix: '##',
    vocab: Object.fromEntries(WORDS.map((word, id) => [word, id])),
  },
};

export const json = (value) => Buffer.from(JSON.stringify(value));

/** By path. Each seed gives other weights. */
export const tinyFiles = (seed = 1) => ({
  'config.json': json(CONFIG),
  'tokenizer.json': json(TOKENIZER),
  'model.safetensors': safetensors(tinyTensors(seed)),
});

export async function writeTinyEncoder(folder, files = tinyFiles()) {
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  return folder;
}

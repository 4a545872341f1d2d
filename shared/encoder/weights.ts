/** A BERT encoder's weights, with its large matrices in 8 bits. */
import type { ReadTensor } from './safetensors.ts';

/** Row r stands for `scales[r]` times its run of `values`. */
export interface Quantised {
  values: Int8Array;
  scales: Float32Array;
}

/** A row for each output. */
export interface Dense extends Quantised {
  bias: Float32Array;
}

export interface Norm {
  gain: Float32Array;
  bias: Float32Array;
}

export interface Layer {
  query: Dense;
  key: Dense;
  value: Dense;
  attended: Dense;
  attentionNorm: Norm;
  expand: Dense;
  contract: Dense;
  outputNorm: Norm;
}

export interface Weights {
  width: number;
  heads: number;
  epsilon: number;
  /** A row for each token of the vocabulary. */
  tokens: Quantised;
  /** A row for each position, with the first token type's embedding added. */
  positions: Float32Array;
  inputNorm: Norm;
  layers: Layer[];
}

/** In the words of a model's config.json. */
export interface Architecture {
  hidden_size: number;
  intermediate_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  max_position_embeddings: number;
  type_vocab_size: number;
  vocab_size: number;
  layer_norm_eps: number;
}

/** AVX2 adds two products of a byte and a weight in 16 bits, which larger weights would overflow. */
const LARGEST_WEIGHT = 63;

/** Scales each run of `width` numbers so that the largest is ±`largest`, and rounds it. */
export function quantiseRows(matrix: Float32Array, width: number, largest = 127): Quantised {
  const [values, scales] = [new Int8Array(matrix.length), new Float32Array(matrix.length / width)];
  for (let row = 0, start = 0; row < scales.length; row++, start += width) {
    let most = 0;
    for (let at = start; at < start + width; at++) most = Math.max(most, Math.abs(matrix[at]));
    scales[row] = most / largest || 1;
    for (let at = start; at < start + width; at++) values[at] = Math.round(matrix[at] / scales[row]);
  }
  return { values, scales };
}

export function readWeights(read: ReadTensor, architecture: Architecture): Weights {
  const { hidden_size: width, intermediate_size: inner } = architecture;
  const dense = (name: string, outputs: number, inputs: number): Dense => ({
    ...quantiseRows(read(`${name}.weight`, outputs, inputs), inputs, LARGEST_WEIGHT),
    bias: read(`${name}.bias`, outputs),
  });
  const norm = (name: string): Norm => ({
    gain: read(`${name}.LayerNorm.weight`, width),
    bias: read(`${name}.LayerNorm.bias`, width),
  });
  const layer = (name: string): Layer => ({
    query: dense(`${name}.attention.self.query`, width, width),
    key: dense(`${name}.attention.self.key`, width, width),
    value: dense(`${name}.attention.self.value`, width, width),
    attended: dense(`${name}.attention.output.dense`, width, width),
    attentionNorm: norm(`${name}.attention.output`),
    expand: dense(`${name}.intermediate.dense`, inner, width),
    contract: dense(`${name}.output.dense`, width, inner),
    outputNorm: norm(`${name}.output`),
  });
  const embeddings = (kind: string, rows: number): Float32Array =>
    read(`embeddings.${kind}_embeddings.weight`, rows, width);
  const types = embeddings('token_type', architecture.type_vocab_size);
  return {
    width,
    heads: architecture.num_attention_heads,
    epsilon: architecture.layer_norm_eps,
    tokens: quantiseRows(embeddings('word', architecture.vocab_size), width),
    positions: embeddings('position', architecture.max_position_embeddings).map((own, at) => own + types[at % width]),
    inputNorm: norm('embeddings'),
    layers: Array.from({ length: architecture.num_hidden_layers }, (_, at) => layer(`encoder.layer.${at}`)),
  };
}

/** How many multiplications a token takes in the dense layers, which are nearly all of its cost. */
export const costOf = ({ layers }: Weights): number =>
  layers.flatMap(Object.values).reduce((total, part) => total + (part.values?.length ?? 0), 0);

/**
 * BERT's layers (Devlin et al. 2019) as an ONNX graph, from token embeddings to token vectors, both of the shape
 * [texts, tokens, width]. The texts of a batch are equally long, so there is no padding and no mask.
 *
 * Dense layers multiply in 8 bits. Each token is rounded by a scale of its own: with ONNX Runtime's own dynamic
 * quantisation, which has one scale for the batch, a text's vector would depend on the other texts.
 */
import { Graph } from './onnx.ts';
import type { Dense, Layer, Norm, Weights } from './weights.ts';

/** Token t stands for `scales[t] · (bytes[t] - zero)`. */
interface Rounded {
  bytes: string;
  scales: string;
  zero: string;
}

const TOKEN_AXIS = BigInt64Array.of(2n);
/** GELU is never below -0.17, so few of a byte's values are kept for negative numbers. */
const GELU_ZERO = 16;
const GELU_LEAST = 0.17;

const scalar = (graph: Graph, value: number): string => graph.constant(Float32Array.of(value), []);

/** `sizes` are at most what the byte 255 stands for, which is at least `leastSize`. */
function round(graph: Graph, tokens: string, sizes: string, zeroByte: number, leastSize: number): Rounded {
  const largest = graph.node('ReduceMax', [sizes, graph.constant(TOKEN_AXIS)]);
  const bounded = graph.node('Max', [largest, scalar(graph, leastSize)]);
  const scales = graph.node('Div', [bounded, scalar(graph, 255 - zeroByte)]);
  const zero = graph.constant(Uint8Array.of(zeroByte), []);
  const scaled = graph.node('Mul', [tokens, graph.node('Reciprocal', [scales])]);
  return { bytes: graph.node('QuantizeLinear', [scaled, scalar(graph, 1), zero]), scales, zero };
}

const roundSigned = (graph: Graph, tokens: string): Rounded =>
  round(graph, tokens, graph.node('Abs', [tokens]), 128, 1e-6);

const roundGelu = (graph: Graph, tokens: string): Rounded =>
  round(graph, tokens, tokens, GELU_ZERO, (GELU_LEAST * (255 - GELU_ZERO)) / GELU_ZERO);

/** The product alone: the operator that follows adds the bias. */
function multiply(graph: Graph, { bytes, scales, zero }: Rounded, dense: Dense): string {
  const outputs = dense.scales.length;
  const matrix = graph.node('Transpose', [graph.constant(dense.values, [outputs, dense.values.length / outputs])]);
  return graph.node('com.microsoft:MatMulIntegerToFloat', [bytes, matrix, scales, graph.constant(dense.scales), zero]);
}

const normalise = (graph: Graph, tokens: string, { gain, bias }: Norm, epsilon: number): string =>
  graph.node('LayerNormalization', [tokens, graph.constant(gain), graph.constant(bias)], { epsilon });

function addLayer(graph: Graph, input: string, layer: Layer, { heads, epsilon }: Weights): string {
  // ONNX Runtime's SkipLayerNormalization does this in one step, and three times as slowly.
  const residual = (skipped: string, tokens: Rounded, dense: Dense, norm: Norm): string => {
    const biased = graph.node('Add', [multiply(graph, tokens, dense), graph.constant(dense.bias)]);
    return normalise(graph, graph.node('Add', [biased, skipped]), norm, epsilon);
  };
  const rounded = roundSigned(graph, input);
  const projections = [layer.query, layer.key, layer.value];
  const biases = graph.constant(Float32Array.from(projections.flatMap(({ bias }) => [...bias])));
  const attention = graph.node(
    'com.microsoft:MultiHeadAttention',
    [...projections.map((dense) => multiply(graph, rounded, dense)), biases],
    { num_heads: BigInt(heads) },
  );
  const attended = residual(input, roundSigned(graph, attention), layer.attended, layer.attentionNorm);
  const expanded = multiply(graph, roundSigned(graph, attended), layer.expand);
  const activated = graph.node('com.microsoft:BiasGelu', [expanded, graph.constant(layer.expand.bias)]);
  return residual(attended, roundGelu(graph, activated), layer.contract, layer.outputNorm);
}

export function bertGraph(weights: Weights): Uint8Array {
  const graph = new Graph();
  const { inputNorm, epsilon, layers } = weights;
  const embedded = normalise(graph, graph.input, inputNorm, epsilon);
  return graph.toModel(layers.reduce((tokens, layer) => addLayer(graph, tokens, layer, weights), embedded));
}

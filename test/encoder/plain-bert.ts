/** BERT as its paper has it, in doubles, to check the graph against. */
import { HEADS, LAYERS, WIDTH } from './tiny-encoder.ts';

const total = (values) => values.reduce((a, b) => a + b, 0);
export const dot = (a, b) => total([...a].map((value, at) => value * b[at]));
export const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const plus = (a, b) => a.map((value, at) => value + b[at]);
const gelu = (x) => 0.5 * x * (1 + Math.tanh(0.7978845608 * (x + 0.044715 * x ** 3)));

/** A vector for each token. */
export function plainBert(tensors, ids) {
  const row = (name, at) => {
    const { shape, values } = tensors[`${name}.weight`];
    return [...values.subarray(at * shape[1], (at + 1) * shape[1])];
  };
  const dense = (name, x) => [...tensors[`${name}.bias`].values].map((bias, at) => bias + dot(row(name, at), x));
  function norm(name, x) {
    const centred = x.map((value) => value - total(x) / WIDTH);
    const [gain, bias] = ['weight', 'bias'].map((part) => tensors[`${name}.LayerNorm.${part}`].values);
    return centred.map((value, at) => (value / Math.sqrt(dot(centred, centred) / WIDTH)) * gain[at] + bias[at]);
  }
  function attend(query, keys, values) {
    const size = WIDTH / HEADS;
    return query.map((_, at) => {
      const head = (x) => x.slice(at - (at % size), at - (at % size) + size);
      const weights = keys.map((key) => Math.exp(dot(head(query), head(key)) / Math.sqrt(size)));
      return total(weights.map((weight, token) => weight * values[token][at])) / total(weights);
    });
  }
  const embedding = (kind, at) => row(`embeddings.${kind}_embeddings`, at);
  let tokens = ids.map((id, at) =>
    norm('embeddings', plus(plus(embedding('word', id), embedding('position', at)), embedding('token_type', 0))),
  );
  for (let at = 0; at < LAYERS; at++) {
    const layer = `encoder.layer.${at}`;
    const [queries, keys, values] = ['query', 'key', 'value'].map((name) =>
      tokens.map((x) => dense(`${layer}.attention.self.${name}`, x)),
    );
    tokens = tokens.map((x, token) => {
      const attention = dense(`${layer}.attention.output.dense`, attend(queries[token], keys, values));
      const attended = norm(`${layer}.attention.output`, plus(x, attention));
      const expanded = dense(`${layer}.intermediate.dense`, attended).map(gelu);
      return norm(`${layer}.output`, plus(attended, dense(`${layer}.output.dense`, expanded)));
    });
  }
  return tokens;
}

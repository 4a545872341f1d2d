import { availableParallelism } from 'node:os';
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession } from 'onnxruntime-node';
import { bertGraph } from './bert-graph.ts';
import { type EncoderFile, parseJson } from './encoder-file.ts';
import type { OnProgress } from './encoders.ts';
import { loadRuntime, type Runtime } from './runtime.ts';
import { quantiseRows } from './weights.ts';
import { MOST_CHARACTERS } from './workload.ts';

/** What lies beyond is not read. A clause is seldom a quarter as long. */
const MOST_TOKENS = 128;
/** A batch of this size stays in the processor's cache. */
const BATCH_TOKENS_A_CORE = 384;

/** An encoder that is loaded, and runs on every core. Calls may overlap. */
export class Session {
  private readonly file: EncoderFile;
  private readonly runtime: Runtime;
  private readonly graph: InferenceSession;
  private readonly tokenizer: Tokenizer;

  static async open(file: EncoderFile): Promise<Session> {
    const runtime = await loadRuntime();
    const graph = await runtime.InferenceSession.create(bertGraph(file.weights), {
      intraOpNumThreads: availableParallelism(),
      // The higher levels would fuse steps of the graph into slower ones.
      graphOptimizationLevel: 'basic',
      // Threads that spin while they wait would take the cores from all else.
      extra: { session: { intra_op: { allow_spinning: '0' } } },
    });
    return new Session(file, runtime, graph);
  }

  private constructor(file: EncoderFile, runtime: Runtime, graph: InferenceSession) {
    this.file = file;
    this.runtime = runtime;
    this.graph = graph;
    this.tokenizer = new Tokenizer(parseJson(file.tokenizer), {});
  }

  /** A text's token ids, with the marks at its ends. */
  tokenize(text: string): number[] {
    const { ids } = this.tokenizer.encode(text.slice(0, MOST_CHARACTERS));
    const most = Math.min(MOST_TOKENS, this.file.weights.positions.length / this.file.weights.width);
    return ids.length > most ? [...ids.slice(0, most - 1), ids[ids.length - 1]] : ids;
  }

  async encode(texts: readonly string[], onProgress?: OnProgress): Promise<Int8Array> {
    const { width } = this.file.weights;
    const tokens = texts.map((text) => this.tokenize(text));
    const byLength = new Map<number, number[]>();
    for (const [text, { length }] of tokens.entries()) {
      if (!byLength.has(length)) byLength.set(length, []);
      byLength.get(length)?.push(text);
    }
    const vectors = new Int8Array(texts.length * width);
    let done = 0;
    for (const [length, alike] of byLength) {
      const batchSize = Math.ceil((BATCH_TOKENS_A_CORE * availableParallelism()) / length);
      while (alike.length > 0) {
        const batch = alike.splice(0, batchSize);
        const own = await this.encodeBatch(batch.map((text) => tokens[text]));
        for (const [at, text] of batch.entries()) vectors.set(own.subarray(at * width, (at + 1) * width), text * width);
        done += batch.length;
        onProgress?.(done, texts.length);
      }
    }
    return vectors;
  }

  private async encodeBatch(batch: number[][]): Promise<Int8Array> {
    const { width } = this.file.weights;
    const { length } = batch[0];
    const input = new this.runtime.Tensor(this.embed(batch.flat(), length), [batch.length, length, width]);
    const outputs = Object.values(await this.graph.run({ input }))[0].data as Float32Array;
    const pooled = this.file.pooling === 'mean' ? length : 1;
    const sums = new Float32Array(batch.length * width);
    for (let text = 0; text < batch.length; text++) {
      for (let token = text * length; token < text * length + pooled; token++)
        for (let at = 0; at < width; at++) sums[text * width + at] += outputs[token * width + at];
    }
    return quantiseRows(sums, width).values;
  }

  /** The token table is most of an encoder, and is looked up here so that the graph need not hold a copy. */
  private embed(ids: number[], length: number): Float32Array {
    const { width, tokens, positions } = this.file.weights;
    const embeddings = new Float32Array(ids.length * width);
    for (const [token, id] of ids.entries()) {
      const position = (token % length) * width;
      for (let at = 0; at < width; at++)
        embeddings[token * width + at] = tokens.scales[id] * tokens.values[id * width + at] + positions[position + at];
    }
    return embeddings;
  }
}

/**
 * The encoder function, which alone holds ONNX Runtime, as the other functions call it. They stay small and on arm64,
 * and one warm copy of an encoder serves them all.
 */
import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import pMap from 'p-map';
import type { Encoders } from '../encoder/encoders.ts';
import { estimateTokens, MOST_CHARACTERS, runsOf, SHARD_SECONDS, tokensPerSecond } from '../encoder/workload.ts';
import { FacetrateError } from '../errors.ts';
import { sum } from '../learn/metrics.ts';
import type { EncoderAnswer, EncoderEvent } from './encoder-steps.ts';

/** The most to send or receive in one call. Lambda allows 6 MB each way. */
const PAYLOAD_BYTES = 5_000_000;

const client = new LambdaClient({ maxAttempts: 4 });

export function encoderFunction(name: string): Encoders {
  async function invoke(event: EncoderEvent): Promise<Required<EncoderAnswer>> {
    const command = new InvokeCommand({ FunctionName: name, Payload: JSON.stringify(event) });
    const { Payload, FunctionError } = await client.send(command).catch((error: Error) => {
      // Under this name, a state machine waits long for the account to have room for another function.
      if (error.name === 'TooManyRequestsException') error.name = `Lambda.${error.name}`;
      throw error;
    });
    const answer = JSON.parse(new TextDecoder().decode(Payload));
    if (FunctionError) throw Object.assign(new Error(answer.errorMessage), { name: answer.errorType ?? FunctionError });
    if (answer.refusal) throw new FacetrateError(answer.refusal.code, answer.refusal.message);
    return answer;
  }
  return {
    install: async (settings) => (await invoke({ step: 'install', settings })).id,
    async encode(id, whole) {
      const texts = whole.map((text) => text.slice(0, MOST_CHARACTERS));
      const loads = texts.map((text) => estimateTokens(text) / (SHARD_SECONDS * tokensPerSecond(id)));
      // In base 64, a vector is a third longer.
      const bytesOf = (text: string): number =>
        Math.max(Buffer.byteLength(JSON.stringify(text)) + 1, (4 * id.width) / 3);
      const calls = runsOf(texts, (text, at) => Math.max(bytesOf(text) / PAYLOAD_BYTES, loads[at]), 1);
      const vectors = new Int8Array(texts.length * id.width);
      async function call([start, end]: [number, number]): Promise<void> {
        const answer = await invoke({ step: 'encode', id, texts: texts.slice(start, end) });
        vectors.set(Buffer.from(answer.vectors, 'base64'), start * id.width);
      }
      // A shard that was cut for another recipe is several shards' work, and must take no longer than one.
      await pMap(calls, call, { concurrency: Math.max(1, Math.round(sum(loads))) });
      return vectors;
    },
  };
}

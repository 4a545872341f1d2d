/** A safetensors file: the length of a JSON header (uint64), the header, then each tensor's bytes. It holds no code. */
import * as z from 'zod/mini';

const HEADER_START = 8;
const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** IEEE 754 half precision: a sign, five bits of exponent and ten of fraction. */
function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  return bits >> 15 ? -size : size;
}

/** Gives a tensor's values by its name. Throws unless the file has it, with that shape. */
export type ReadTensor = (name: string, ...shape: number[]) => Float32Array;

/** A model that was saved with a task's head has `prefix` before each name. */
export function openSafetensors(file: Uint8Array, prefix: string): ReadTensor {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const dataStart = HEADER_START + (bytes.length > HEADER_START ? Number(bytes.readBigUInt64LE(0)) : 0);
  if (dataStart > bytes.length) throw new Error('model.safetensors is no safetensors file');
  const header = JSON.parse(bytes.toString('utf8', HEADER_START, dataStart));
  return (name, ...shape) => {
    const { data: entry } = entrySchema.safeParse(header[name] ?? header[prefix + name]);
    if (entry?.shape.join() !== shape.join()) throw new Error(`it has no ${name} of ${shape.join(' by ')} floats`);
    const [start, end] = entry.data_offsets.map((offset) => dataStart + offset);
    const size = shape.reduce((product, length) => product * length, entry.dtype === 'F32' ? 4 : 2);
    if (end > bytes.length || end - start !== size) throw new Error('model.safetensors is cut short');
    // The copy is aligned, which the file's bytes need not be.
    const { buffer } = new Uint8Array(bytes.subarray(start, end));
    if (entry.dtype === 'F32') return new Float32Array(buffer);
    const halves = new Uint16Array(buffer);
    if (entry.dtype === 'F16') return new Float32Array(halves).map(fromHalf);
    return new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer);
  };
}

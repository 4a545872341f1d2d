/** A smaller array is as quick to copy to each thread. */
const LEAST_BYTES = 64 * 1024;

const copies = new WeakMap<ArrayBufferView, ArrayBufferView>();

function sharedCopy(array: ArrayBufferView): ArrayBufferView {
  const known = copies.get(array);
  if (known) return known;
  const buffer = new SharedArrayBuffer(array.byteLength);
  new Uint8Array(buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  const copy = Buffer.isBuffer(array) ? new Uint8Array(buffer) : Reflect.construct(array.constructor, [buffer]);
  copies.set(array, copy);
  return copy;
}

/** The same plain data with its large typed arrays in shared memory, so that sending it to a thread copies none. */
export function inSharedMemory(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value))
    return value.byteLength < LEAST_BYTES || value.buffer instanceof SharedArrayBuffer ? value : sharedCopy(value);
  if (Array.isArray(value)) return value.map(inSharedMemory);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inSharedMemory(inner)]));
}

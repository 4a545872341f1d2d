/** The array itself if it has `length` places, and otherwise a copy with room to spare. */
export function ensureCapacity<T extends Int32Array | Float32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(2 * length);
  larger.set(array);
  return larger;
}

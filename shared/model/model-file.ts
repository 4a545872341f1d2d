import { createHash } from 'node:crypto';
import { FacetrateError } from '../errors.ts';
import { pack, unpack } from '../packing.ts';
import type { ModelContents } from './contents.ts';
import { fromFormat1 } from './migration.ts';

// The file: a signature of 12 bytes, the format version (uint32, little-endian), the SHA-256 of the rest, the contents.
const SIGNATURE = Buffer.from('facetrate\r\n\0', 'latin1');
const FORMAT_VERSION = 2;
const CHECKSUM_START = 16;
const CONTENTS_START = 48;

const checksum = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

export function encodeModel(contents: ModelContents): Uint8Array {
  const packed = pack(contents);
  const version = Buffer.alloc(4);
  version.writeUInt32LE(FORMAT_VERSION);
  return Buffer.concat([SIGNATURE, version, checksum(packed), packed]);
}

/** `source` names the file in errors. */
export function decodeModel(bytes: Uint8Array, source: string): ModelContents {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.length < CONTENTS_START || !SIGNATURE.equals(file.subarray(0, SIGNATURE.length))) {
    throw new FacetrateError(
      'damaged-model',
      `${source} is not a facetrate model, or is damaged. Make one with "facetrate train".`,
    );
  }
  const version = file.readUInt32LE(SIGNATURE.length);
  if (version > FORMAT_VERSION) {
    const message = `${source} has model format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade facetrate.`;
    throw new FacetrateError('newer-format', message);
  }
  const packed = file.subarray(CONTENTS_START);
  if (version < 1 || !checksum(packed).equals(file.subarray(CHECKSUM_START, CONTENTS_START))) {
    throw new FacetrateError(
      'damaged-model',
      `${source} is damaged: its checksum does not match. Restore a copy, or train again.`,
    );
  }
  return version === 1 ? fromFormat1(unpack(packed)) : unpack(packed);
}

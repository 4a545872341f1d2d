import type { Readable } from 'node:stream';

export interface ObjectInfo {
  key: string;
  size: number;
  /** Changes whenever the content does. */
  etag: string;
  modifiedAt: string;
}

/** Content that has been replaced or removed. */
export interface OldCopy extends Omit<ObjectInfo, 'etag'> {
  id: string;
}

/** How long an old copy is kept. */
export const KEPT_DAYS = 30;

/** A request that needs no other credentials for an hour. A folder's URL is relative to the API's own. */
export interface PresignedRequest {
  url: string;
  headers: Record<string, string>;
}

export const PRESIGNED_SECONDS = 3600;

/** The bucket. A reader sees an object whole or not at all, and a missing one is `undefined`. */
export interface ObjectStore {
  head(key: string): Promise<ObjectInfo | undefined>;
  get(key: string): Promise<Uint8Array | undefined>;
  /** The caller reads the stream to its end, or destroys it. */
  open(key: string): Promise<Readable | undefined>;
  put(key: string, body: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
  /** Writes only if the object still has this ETag or, with none, is still missing. Returns whether it wrote. */
  putIfUnchanged(key: string, body: Uint8Array, etag: string | undefined): Promise<boolean>;
  /** Every object below a prefix that ends in a slash, at any depth, in order of key. */
  list(prefix: string): Promise<ObjectInfo[]>;
  /** An upload's content stays, as an old copy. */
  remove(key: string): Promise<void>;
  /** The old copies below a prefix, in order of key, and the latest of each key first. */
  listOldCopies(prefix: string): Promise<OldCopy[]>;
  /** Puts an old copy's content under its key again. */
  restore(key: string, id: string): Promise<void>;
  /** Removes for good, with all old versions, one object, or everything below a prefix that ends in a slash. */
  purge(keyOrPrefix: string): Promise<void>;
  /** A PUT. Without `overwrite`, it is answered with 412 if the object exists by then. */
  presignUpload(key: string, options: { overwrite: boolean }): Promise<PresignedRequest>;
  /** The URL of a GET that a browser saves under `fileName`. */
  presignDownload(key: string, fileName: string): Promise<string>;
}

/** A Content-Disposition header for any file name (RFC 8187). */
export const attachment = (fileName: string): string =>
  `attachment; filename*=UTF-8''${encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;

export const byKey = (a: ObjectInfo, b: ObjectInfo): number => (a.key < b.key ? -1 : 1);

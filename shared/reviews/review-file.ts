import { FacetrateError } from '../errors.ts';

/** A file on disk, an object in the bucket or standard input. It is opened once; its content tells its format. */
export interface ReviewFile {
  name: string;
  open(): AsyncIterable<Uint8Array> | Promise<AsyncIterable<Uint8Array>>;
}

const FOLDER_MARKER = /(^|\/|_\$folder\$)$/;
const HIDDEN = /(^|\/)(\.|~\$|__MACOSX\/|(thumbs\.db|desktop\.ini|_SUCCESS)$)/i;
const UNFINISHED = /(\.(part|partial|crdownload|tmp|swp)|~)$/i;

/** Whether a path within a dataset's folder is something that an operating system or a program left there. */
export const isPassedOver = (path: string): boolean =>
  [FOLDER_MARKER, HIDDEN, UNFINISHED].some((pattern) => pattern.test(path));

const notTheFiles = new WeakSet<object>();

/** Throws an error that arose while a file was read but is no fault of it, such as a lost connection. */
export function throwAsItIs(error: unknown): never {
  notTheFiles.add(Object(error));
  throw error;
}

/** Whatever stopped a file from being read, as a refusal that is led by the file's name. */
export function aboutFile(file: ReviewFile, error: unknown): unknown {
  if (error instanceof FacetrateError) {
    return new FacetrateError(error.code, `${file.name}: ${error.message}`, { cause: error.cause });
  }
  if (!(error instanceof Error) || notTheFiles.has(error) || 'syscall' in error) return error;
  // The error's own message could quote the file.
  const message = `${file.name}: the reader failed on it (${error.name}). Save it as CSV or JSON Lines.`;
  return new FacetrateError('damaged-file', message, { cause: error });
}

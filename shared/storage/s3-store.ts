import { Readable } from 'node:stream';
import {
  CopyObjectCommand,
  DeleteObjectCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectVersionsCommand,
  type ListObjectVersionsOutput,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  type S3ClientConfig,
} from '@aws-sdk/client-s3';
import {
  attachment,
  byKey,
  type ObjectInfo,
  type ObjectStore,
  type OldCopy,
  PRESIGNED_SECONDS,
  type PresignedRequest,
} from './object-store.ts';

/** S3's answers to a conditional write when the object has changed, is changing, or has gone. */
const UNMET_CONDITION = ['PreconditionFailed', 'ConditionalRequestConflict', 'NoSuchKey'];

function unlessMissing(error: Error): undefined {
  if (error.name === 'NoSuchKey' || error.name === 'NotFound') return undefined;
  throw error;
}

function infoOf(key: string, size = 0, etag = '', modified = new Date(0)): ObjectInfo {
  return { key, size, etag, modifiedAt: modified.toISOString() };
}

export class S3Store implements ObjectStore {
  readonly #bucket: string;
  readonly #client: S3Client;

  constructor(bucket: string, config: S3ClientConfig = {}) {
    this.#bucket = bucket;
    this.#client = new S3Client({
      maxAttempts: 6,
      // Otherwise a presigned URL carries the checksum of an empty body.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      ...config,
    });
  }

  #at(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: key };
  }

  async head(key: string): Promise<ObjectInfo | undefined> {
    const found = await this.#client.send(new HeadObjectCommand(this.#at(key))).catch(unlessMissing);
    return found && infoOf(key, found.ContentLength, found.ETag, found.LastModified);
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    const found = await this.#client.send(new GetObjectCommand(this.#at(key))).catch(unlessMissing);
    return found?.Body?.transformToByteArray();
  }

  async open(key: string): Promise<Readable | undefined> {
    const found = await this.#client.send(new GetObjectCommand(this.#at(key))).catch(unlessMissing);
    return found?.Body as Readable | undefined;
  }

  async put(key: string, body: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
    if (body instanceof Uint8Array) {
      await this.#client.send(new PutObjectCommand({ ...this.#at(key), Body: body }));
      return;
    }
    const { Upload } = await import('@aws-sdk/lib-storage');
    await new Upload({ client: this.#client, params: { ...this.#at(key), Body: Readable.from(body) } }).done();
  }

  async putIfUnchanged(key: string, body: Uint8Array, etag: string | undefined): Promise<boolean> {
    const condition = etag === undefined ? { IfNoneMatch: '*' } : { IfMatch: etag };
    try {
      await this.#client.send(new PutObjectCommand({ ...this.#at(key), Body: body, ...condition }));
      return true;
    } catch (error) {
      if (UNMET_CONDITION.includes((error as Error).name)) return false;
      throw error;
    }
  }

  async list(prefix: string): Promise<ObjectInfo[]> {
    const found: ObjectInfo[] = [];
    const pages = paginateListObjectsV2({ client: this.#client }, { Bucket: this.#bucket, Prefix: prefix });
    for await (const { Contents = [] } of pages) {
      for (const { Key = '', Size, ETag, LastModified } of Contents) found.push(infoOf(Key, Size, ETag, LastModified));
    }
    return found.sort(byKey);
  }

  async remove(key: string): Promise<void> {
    await this.#client.send(new DeleteObjectCommand(this.#at(key)));
  }

  async listOldCopies(prefix: string): Promise<OldCopy[]> {
    const copies: OldCopy[] = [];
    for (let markers: object | undefined = {}; markers; ) {
      const page: ListObjectVersionsOutput = await this.#client.send(
        new ListObjectVersionsCommand({ Bucket: this.#bucket, Prefix: prefix, ...markers }),
      );
      for (const { Key = '', VersionId = '', Size = 0, LastModified = new Date(0), IsLatest } of page.Versions ?? []) {
        if (!IsLatest) copies.push({ key: Key, id: VersionId, size: Size, modifiedAt: LastModified.toISOString() });
      }
      markers = page.IsTruncated
        ? { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker }
        : undefined;
    }
    return copies;
  }

  async restore(key: string, id: string): Promise<void> {
    const path = [this.#bucket, ...key.split('/')].map(encodeURIComponent).join('/');
    const CopySource = `${path}?versionId=${encodeURIComponent(id)}`;
    // Tags would need more permissions to copy, and facetrate sets none.
    await this.#client.send(new CopyObjectCommand({ ...this.#at(key), CopySource, TaggingDirective: 'REPLACE' }));
  }

  async purge(keyOrPrefix: string): Promise<void> {
    // What is purged sorts first among the keys that start so, so each round finds it on the first page.
    for (;;) {
      const { Versions = [], DeleteMarkers = [] } = await this.#client.send(
        new ListObjectVersionsCommand({ Bucket: this.#bucket, Prefix: keyOrPrefix }),
      );
      const objects = [...Versions, ...DeleteMarkers]
        .filter(({ Key }) => keyOrPrefix.endsWith('/') || Key === keyOrPrefix)
        .map(({ Key, VersionId }) => ({ Key, VersionId }));
      if (objects.length === 0) return;
      const { Errors = [] } = await this.#client.send(
        new DeleteObjectsCommand({ Bucket: this.#bucket, Delete: { Objects: objects, Quiet: true } }),
      );
      if (Errors.length > 0) throw new Error(`S3 did not delete ${Errors.length} objects: ${Errors[0].Code}`);
    }
  }

  async presignUpload(key: string, { overwrite }: { overwrite: boolean }): Promise<PresignedRequest> {
    const url = await this.#presign(
      new PutObjectCommand({ ...this.#at(key), IfNoneMatch: overwrite ? undefined : '*' }),
    );
    return { url, headers: overwrite ? {} : { 'if-none-match': '*' } };
  }

  presignDownload(key: string, fileName: string): Promise<string> {
    return this.#presign(new GetObjectCommand({ ...this.#at(key), ResponseContentDisposition: attachment(fileName) }));
  }

  async #presign(command: GetObjectCommand | PutObjectCommand): Promise<string> {
    const { getSignedUrl } = await import('@aws-sdk/s3-request-presigner');
    return getSignedUrl(this.#client, command, { expiresIn: PRESIGNED_SECONDS });
  }
}

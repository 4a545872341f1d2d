import { join } from 'node:path';
import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import type { Encoders } from '../shared/encoder/encoders.ts';
import { lazyEncoders } from '../shared/encoder/lazy-encoders.ts';
import { FolderStore } from '../shared/storage/folder-store.ts';
import { Registry } from '../shared/storage/registry.ts';
import type { EncodingStorage } from '../shared/storage/storage.ts';

export const TABLE_NAME = 'facetrate';

/** How a thread reaches the table. */
export interface TableAddress {
  endpoint: string;
  accessKeyId: string;
}

/** Spells out all that the SDK would otherwise take from the user's AWS settings. */
export function clientConfig({ endpoint, accessKeyId }: TableAddress): DynamoDBClientConfig {
  return {
    endpoint,
    region: 'local',
    credentials: { accessKeyId, secretAccessKey: 'unused' },
    defaultsMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  };
}

export function connect(bucket: string, table: TableAddress): EncodingStorage & { store: FolderStore } {
  const store = new FolderStore(bucket);
  let loaded: Encoders | undefined;
  const encoders = lazyEncoders(async () => {
    const { bucketEncoders } = await import('../shared/storage/bucket-encoders.ts');
    loaded ??= bucketEncoders(store, join(bucket, '..', 'downloads'));
    return loaded;
  });
  return { store, registry: new Registry(TABLE_NAME, clientConfig(table)), encoders };
}

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AttributeValue,
  BatchWriteItemCommand,
  DeleteItemCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  GetItemCommand,
  PutItemCommand,
  paginateQuery,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import { checkFormat, damaged, FORMAT } from './format.ts';

/** The items whose `pk` is `partition` and whose `sk` is `prefix` and an id. */
export interface Place {
  partition: string;
  prefix: string;
}

/** Records of one kind. */
export interface Collection<T> extends Place {
  schema: { parse(json: unknown): T };
}

type Id = string | number;
type Item = Record<string, AttributeValue>;

const BATCH_ITEMS = 25;
const ATTEMPTS = 40;

/** Numbers are padded so that they sort. */
function keyOf({ partition, prefix }: Place, id: Id): Item {
  return { pk: { S: partition }, sk: { S: prefix + (typeof id === 'number' ? String(id).padStart(10, '0') : id) } };
}

function recordOf<T>({ schema }: Collection<T>, item: Item): T {
  const name = `The record ${item.pk.S} ${item.sk.S}`;
  checkFormat(Number(item.format?.N), name);
  try {
    return schema.parse(JSON.parse(item.data.S ?? ''));
  } catch {
    throw damaged(name);
  }
}

/** A random `revision` tells each write from every other. */
function itemOf<T>(collection: Collection<T>, id: Id, record: T): Item {
  const data = { S: JSON.stringify(record) };
  return { ...keyOf(collection, id), format: { N: String(FORMAT) }, revision: { S: randomUUID() }, data };
}

async function backOff(attempt: number): Promise<void> {
  if (attempt >= ATTEMPTS) throw new Error(`DynamoDB did not take a write in ${ATTEMPTS} attempts`);
  await sleep(Math.random() * Math.min(5 * 2 ** attempt, 500));
}

/** The DynamoDB table, with string keys `pk` and `sk` and no index. Every read is strongly consistent. */
export class Registry {
  readonly #table: string;
  readonly #client: DynamoDBClient;

  constructor(table: string, config: DynamoDBClientConfig = {}) {
    this.#table = table;
    this.#client = new DynamoDBClient({ maxAttempts: 8, ...config });
  }

  async #read(Key: Item): Promise<Item | undefined> {
    return (await this.#client.send(new GetItemCommand({ TableName: this.#table, Key, ConsistentRead: true }))).Item;
  }

  async get<T>(collection: Collection<T>, id: Id): Promise<T | undefined> {
    const item = await this.#read(keyOf(collection, id));
    return item && recordOf(collection, item);
  }

  async put<T>(collection: Collection<T>, id: Id, record: T): Promise<void> {
    await this.#client.send(new PutItemCommand({ TableName: this.#table, Item: itemOf(collection, id, record) }));
  }

  /**
   * Changes a record in one conditional write, and returns it as it then stands. `change` is called again if another
   * write came first, and returns undefined to leave things as they are, or null to remove the record.
   */
  async update<T>(
    collection: Collection<T>,
    id: Id,
    change: (record: T | undefined) => T | undefined | null,
  ): Promise<T | undefined> {
    let written: Item | undefined;
    for (let attempt = 0; ; attempt++) {
      const item = await this.#read(keyOf(collection, id));
      const record = item && recordOf(collection, item);
      // The SDK repeats a write whose answer was lost, and the repeat then fails its own condition.
      if (written && item?.revision.S === written.revision.S) return record;
      const changed = change(record);
      if (changed === undefined) return record;
      written = changed === null ? undefined : itemOf(collection, id, changed);
      if (await this.#replace(item, written)) return changed ?? undefined;
      await backOff(attempt);
    }
  }

  async #replace(old: Item | undefined, item: Item | undefined): Promise<boolean> {
    const condition = old
      ? { ConditionExpression: 'revision = :seen', ExpressionAttributeValues: { ':seen': old.revision } }
      : { ConditionExpression: 'attribute_not_exists(pk)' };
    try {
      const request = { TableName: this.#table, ...condition };
      if (item) await this.#client.send(new PutItemCommand({ ...request, Item: item }));
      else if (old) await this.#client.send(new DeleteItemCommand({ ...request, Key: { pk: old.pk, sk: old.sk } }));
      return true;
    } catch (error) {
      if ((error as Error).name === 'ConditionalCheckFailedException') return false;
      throw error;
    }
  }

  async remove(collection: Place, id: Id): Promise<void> {
    await this.#client.send(new DeleteItemCommand({ TableName: this.#table, Key: keyOf(collection, id) }));
  }

  /** In order of id, starting after the id `after`. */
  async list<T>(
    collection: Collection<T>,
    { limit, descending, after }: { limit?: number; descending?: boolean; after?: Id } = {},
  ): Promise<T[]> {
    const records: T[] = [];
    const start = after === undefined ? undefined : keyOf(collection, after);
    for await (const items of this.#pages(collection, { limit, descending, start })) {
      for (const item of items) records.push(recordOf(collection, item));
      if (limit && records.length >= limit) break;
    }
    return records.slice(0, limit);
  }

  /** Removes every record whose `sk` starts with the prefix, without reading what it holds. */
  async clear(collection: Place): Promise<void> {
    for await (const items of this.#pages(collection, {})) {
      await this.#writeAll(items.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })));
    }
  }

  async *#pages(
    { partition, prefix }: Place,
    { limit, descending, start }: { limit?: number; descending?: boolean; start?: Item },
  ): AsyncGenerator<Item[]> {
    const query = {
      TableName: this.#table,
      KeyConditionExpression: prefix ? 'pk = :pk AND begins_with(sk, :prefix)' : 'pk = :pk',
      ExpressionAttributeValues: { ':pk': { S: partition }, ...(prefix && { ':prefix': { S: prefix } }) },
      ScanIndexForward: !descending,
      ConsistentRead: true,
    };
    for await (const page of paginateQuery({ client: this.#client, pageSize: limit, startingToken: start }, query)) {
      yield page.Items ?? [];
    }
  }

  async #writeAll(requests: WriteRequest[]): Promise<void> {
    for (let start = 0; start < requests.length; start += BATCH_ITEMS) {
      let left = requests.slice(start, start + BATCH_ITEMS);
      for (let attempt = 0; left.length > 0; attempt++) {
        if (attempt > 0) await backOff(attempt);
        const answer = await this.#client.send(new BatchWriteItemCommand({ RequestItems: { [this.#table]: left } }));
        left = answer.UnprocessedItems?.[this.#table] ?? [];
      }
    }
  }
}

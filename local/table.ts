import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import db from 'dynalite/db/index.js';
import { clientConfig, TABLE_NAME, type TableAddress } from './connection.ts';
import { writeGuard } from './table-guard.ts';

async function createTable(address: TableAddress): Promise<void> {
  const client = new DynamoDBClient(clientConfig(address));
  const table = new CreateTableCommand({
    TableName: TABLE_NAME,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: ['pk', 'sk'].map((name) => ({ AttributeName: name, AttributeType: 'S' })),
    KeySchema: [
      { AttributeName: 'pk', KeyType: 'HASH' },
      { AttributeName: 'sk', KeyType: 'RANGE' },
    ],
  });
  await client.send(table).catch((error: Error) => {
    if (error.name !== 'ResourceInUseException') throw error;
  });
  await waitUntilTableExists({ client, minDelay: 0.01, maxDelay: 0.1, maxWaitTime: 30 }, { TableName: TABLE_NAME });
  client.destroy();
}

/** dynalite takes no store from its caller, so the one that it makes is caught on its way. */
function openTable(path?: string): Server {
  const { create } = db;
  db.create = (options) => {
    const store = create(options);
    const guard = path && writeGuard(path);
    return guard ? { ...store, getItemDb: (table) => guard(store.getItemDb(table)) } : store;
  };
  try {
    return dynalite({ path, createTableMs: 0 });
  } finally {
    db.create = create;
  }
}

/** Serves the registry's table on a free loopback port, from a folder or else from memory. */
export async function startTable(path?: string): Promise<{ address: TableAddress; close(): Promise<void> }> {
  const accessKeyId = randomUUID();
  const server = openTable(path);

  // dynalite checks no signature and allows every origin, so any web page could otherwise read and write the table.
  const [answer] = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request').on('request', (request, response) => {
    if (!request.headers.authorization?.includes(`Credential=${accessKeyId}/`)) {
      response.writeHead(403).end();
      return;
    }
    answer(request, response);
    // Its own listener would end the process when a worker dies in mid-request.
    request.removeAllListeners('error');
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = { endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, accessKeyId };
  await createTable(address);
  return {
    address,
    async close() {
      const closed = promisify(server.close.bind(server))();
      server.closeAllConnections();
      await closed;
    },
  };
}

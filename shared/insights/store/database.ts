import { join } from 'node:path';
import { MOST_LOOKUPS, type Sql } from './sql.ts';

export interface Database {
  run(statement: Sql): Promise<void>;
  /** Rows as JSON has them, with dates as YYYY-MM-DD and no field that is null. */
  all<Row>(query: Sql): Promise<Row[]>;
  close(): void;
}

function withoutNulls<Value>(value: Value): Value {
  for (const key in value) {
    if (value[key] === null) delete value[key];
    else if (typeof value[key] === 'object') withoutNulls(value[key]);
  }
  return value;
}

/** DuckDB in memory, which spills into `folder` past `memoryBytes`. It can read no other folder, and no network. */
export async function openDatabase(folder: string, memoryBytes: number): Promise<Database> {
  const { DuckDBInstance, listValue } = await import('@duckdb/node-api');
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    index_scan_max_count: String(MOST_LOOKUPS),
    home_directory: folder,
    temp_directory: join(folder, 'spill'),
    memory_limit: `${Math.floor(memoryBytes)} bytes`,
  });
  const connection = await instance.connect();
  await connection.run('SET allowed_directories = [?]', [folder]);
  await connection.run('SET enable_external_access = false; SET enable_external_file_cache = false');
  const valuesOf = ({ parameters }: Sql): (string | ReturnType<typeof listValue>)[] =>
    parameters.map((value) => (Array.isArray(value) ? listValue(value) : value));
  return {
    async run(statement) {
      await connection.run(statement.text, valuesOf(statement));
    },
    async all(query) {
      const result = await connection.runAndReadAll(
        `SELECT to_json(answer) FROM (${query.text}) answer`,
        valuesOf(query),
      );
      return result.getRows().map(([json]) => withoutNulls(JSON.parse(json as string)));
    },
    close() {
      connection.closeSync();
      instance.closeSync();
    },
  };
}

declare module 'dynalite' {
  import type { Server } from 'node:http';

  /** With no `path`, the tables are kept in memory. */
  export default function dynalite(options: { path?: string; createTableMs: number }): Server;
}

declare module 'dynalite/db/index.js' {
  export interface Items {
    put(key: string, value: unknown, done: (error?: Error) => void): void;
    del(key: string, done: (error?: Error) => void): void;
  }
  const db: { create(options: { path?: string }): { getItemDb(table: string): Items } };
  export default db;
}

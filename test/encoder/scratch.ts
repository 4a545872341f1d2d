import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Gives new paths in a folder that goes when the file's tests have run. */
export function scratchPaths() {
  const folder = mkdtempSync(join(tmpdir(), 'facetrate-encoder-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  let count = 0;
  return () => join(folder, `path-${count++}`);
}

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['dist/console', /^preact .*Jason Miller/ms],
  ['dist/console', /^@fontsource-variable\/inter .*Open Font License/ms],
  ['dist/functions/rest/console', /^preact .*Jason Miller/ms],
  ['dist/functions/rest', /^libsvm-wasm .*Chih-Jen Lin/ms],
])('%s ships with the notice %s', (folder, notice) => {
  expect(readFileSync(`${folder}/LICENCES.txt`, 'utf8')).toMatch(notice);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { configSchema } from '../../shared/config/config.ts';
import { readConfig } from '../../shared/reviews/config-file.ts';
import { fileOf } from './files.ts';

test('facetrate.schema.json is current (`npm run schema` writes it)', async () => {
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../facetrate.schema.json');
});

test('a stored config of version 1 is read, with a byte order mark too', async () => {
  const stored = readFileSync('test/fixtures/facetrate-1.json', 'utf8');
  expect(await readConfig(fileOf(`\ufeff${stored}`))).toMatchObject({ ...JSON.parse(stored), recipe: 'stacked' });
});

test.each([
  ['{"langauge": "en"}', 'Unrecognized key: "langauge"'],
  ['{"facets": {"food": {"scael": []}}}', 'facets.food: Unrecognized key: "scael"'],
  ['{"scale": {"min": 1, "max": 5, "setp": 1}}', 'setp'],
  ['{"scale": "1-5"}', 'scale: a scale is {"min": 1, "max": 5}'],
  ['{"scale": {"min": 5, "max": 1}}', 'min must be less than max'],
  ['{"scale": {"min": 0, "max": 100, "step": 1}}', 'at most 21 points'],
  ['{"scale": ["Very good", "very_good"]}', 'a word is repeated'],
  ['{"language": "English"}', 'two-letter'],
  ['{"encoding": "ansi"}', 'encoding: '],
  ['{"facets": {"__proto__": {"column": "a"}}}', 'another name'],
  ['{"version": 2}', 'reads version 1'],
  ['{"text": "a",}', 'not valid JSON'],
])('%s is refused with its cause', async (json, cause) => {
  const error = await readConfig(fileOf(json, 'my.json')).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'bad-config', message: expect.stringMatching(/^my\.json: /) });
  expect(error.message).toContain(cause);
});

import { expect, test } from 'vitest';
import { layerFaults } from '../scripts/layers.ts';

test.each([
  ['shared/text/a.ts', "import { b } from '../model/b.ts';", 'model/ is a later layer'],
  ['shared/text/a.ts', "import type {\n  B,\n} from '../reviews/formats/b.ts';", 'reviews/ is a later layer'],
  ['shared/recipes/svr/a.ts', "const b = await import('../../flow/b.ts');", 'flow/ is a later layer'],
  ['shared/errors.ts', "export { b } from './config/b.ts';", 'config/ is a later layer'],
  ['shared/api/a.ts', "import '../../cli/b.ts';", 'outside shared/'],
  ['shared/api/a.ts', "import { b } from '@aws-sdk/client-s3';", 'only storage/ and flow/ may'],
  ['shared/recipes/a.ts', "await import('onnxruntime-node');", 'only encoder/ may'],
  ['shared/flow/a.ts', "import type { B } from '@duckdb/node-api';", 'only insights/ may'],
  ['shared/utils/a.ts', '', 'add its folder'],
])('%s may not hold %j', (path, source, fault) => {
  expect(layerFaults(path, source)).toEqual([expect.stringContaining(fault)]);
});

test('a folder may import from its own, from earlier ones and from loose files', () => {
  const imports = ['./b.ts', '../text/b.ts', '../errors.ts', '@duckdb/node-api', 'zod'];
  expect(layerFaults('shared/insights/a.ts', imports.map((name) => `import '${name}';\n`).join(''))).toEqual([]);
});

import { expect, test } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };

// npm runs only the install scripts that the lock file marks. This one would download CUDA libraries, which nothing
// here uses, and fails offline. After upgrading the package, take its "hasInstallScript" out of the lock file again.
test("an install in a clone does not run ONNX Runtime's script", () => {
  expect(lock.packages['node_modules/onnxruntime-node']).not.toHaveProperty('hasInstallScript');
});

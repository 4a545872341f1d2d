import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logistic, scoreDense } from '../../shared/learn/dense.ts';
import { fitDense } from '../../shared/learn/dense-fit.ts';

const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
const example = fc.tuple(
  fc.array(hundredths(-100, 100), { minLength: 3, maxLength: 3 }),
  fc.option(hundredths(0, 100), { nil: Number.NaN }),
);

test.each([
  ['squared', (score) => score],
  ['logistic', logistic],
])('with the %s loss, the gradient over the rows that have a target is zero', (loss, predict) => {
  fc.assert(
    fc.property(fc.array(example, { maxLength: 30, size: 'max' }), (examples) => {
      const rows = { values: Float32Array.from(examples.flatMap(([x]) => x)), width: 3 };
      const [model] = fitDense(rows, [Float32Array.from(examples, ([, y]) => y)], { loss, penalty: 0.5 });
      for (const [at, weight] of model.entries()) {
        const terms = examples.map(([x, y], row) => (predict(scoreDense(model, rows, row)) - y) * (x[at] ?? 1) || 0);
        expect(Math.abs(terms.reduce((a, b) => a + b, 0.5 * weight))).toBeLessThan(0.2);
      }
    }),
  );
});
